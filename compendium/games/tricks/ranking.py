"""Which cards are trumps, which beats which, and which may be played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

NATURAL = "AKQJT98765432"
ACE_TEN = "ATKQJ987"
TRUMPS = "trumps"
# Black and red take turns in a hand.
_SUIT_ORDER = (TRUMPS, "C", "H", "S", "D")


@dataclass(frozen=True)
class Ranking:
    """A trump belongs to the trump suit and to no other, whatever is printed on it."""

    ranks: str
    """Of the plain suits, from the top."""
    trumps: tuple[str, ...] = ()
    """From the top."""

    def suit(self, card: str) -> str:
        return TRUMPS if card in self.trumps else card[1]

    def strength(self, card: str) -> int:
        """Compares cards of one suit, and puts every trump above every other card."""
        return 100 - self.trumps.index(card) if card in self.trumps else 50 - self.ranks.index(card[0])

    def beats(self, card: str, best: str) -> bool:
        return self.suit(card) in (self.suit(best), TRUMPS) and self.strength(card) > self.strength(best)

    def winner(self, trick: Sequence[str]) -> int:
        """The place in the trick of the card that takes it."""
        best = 0
        for place, card in enumerate(trick):
            if self.beats(card, trick[best]):
                best = place
        return best

    def playable(self, held: Sequence[str], trick: Sequence[str]) -> list[str]:
        following = [card for card in held if trick and self.suit(card) == self.suit(trick[0])]
        return self.sorted(following or held)

    def sorted(self, cards: Iterable[str]) -> list[str]:
        """As they are held: trumps first, each suit from the top, hidden cards last."""

        def place(card: str) -> tuple[int, int]:
            return (_SUIT_ORDER.index(self.suit(card)), -self.strength(card)) if card != "??" else (9, 0)

        return sorted(cards, key=place)
