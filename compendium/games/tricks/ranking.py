"""Which cards are trumps, which beats which, and which may be played."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from compendium.engine import HIDDEN
from compendium.games.packs import SUIT_ORDER

NATURAL = "AKQJT98765432"
FRENCH = "KQJAT98765432"
ACE_TEN = "ATKQJ987"
ACE_TEN_POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
TRUMPS = "trumps"
_SUIT_ORDER = (TRUMPS, *SUIT_ORDER)


@dataclass(frozen=True)
class Duties:
    """What a player must do, if able. To beat is to beat the best card in the trick so far."""

    follow: bool = True
    beat: Literal["never", "in trumps", "always"] = "never"
    """When following."""
    trump: bool = False
    """When unable to follow: play a trump that beats."""
    undertrump: bool = False
    """When unable to do that either: play a trump all the same."""
    partner_excuses: bool = False
    """While the partner is winning nobody need trump, and of the duties to beat only `in trumps` holds."""


NO_DUTIES = Duties(follow=False)
FOLLOW_SUIT = Duties()
FOLLOW_OR_TRUMP = Duties(trump=True)
BEAT_OR_TRUMP = Duties(beat="always", trump=True)
MANILLE_DUTIES = Duties(beat="always", trump=True, partner_excuses=True)
BELOTE_DUTIES = Duties(beat="in trumps", trump=True, undertrump=True, partner_excuses=True)


class Demand(NamedTuple):
    """The cards that may be played, and the duty that picks them, with words `ask.<duty>`, `why.<duty>`."""

    duty: str
    cards: list[str]


@dataclass(frozen=True)
class Ranking:
    """A trump belongs to the trump suit and to no other, whatever is printed on it."""

    ranks: str
    """Of the plain suits, from the top."""
    trumps: tuple[str, ...] = ()
    """From the top."""

    @classmethod
    def of(cls, ranks: str, trump: str | None, trump_ranks: str = "") -> "Ranking":
        """With a whole suit as trumps, ranking as the others do unless `trump_ranks` are given."""
        return cls(ranks, tuple(rank + trump for rank in trump_ranks or ranks) if trump else ())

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

    def demand(
        self, held: Sequence[str], trick: Sequence[str], duties: Duties, partner_wins: bool = False
    ) -> Demand:
        held = self.sorted(held)
        if not trick:
            return Demand("lead" if duties.follow else "lead-free", held)
        if not duties.follow:
            return Demand("free", held)
        led, best = self.suit(trick[0]), trick[self.winner(trick)]
        excused = duties.partner_excuses and partner_wins
        if following := [card for card in held if self.suit(card) == led]:
            beat = duties.beat
            must_beat = (beat == "always" and not excused) or (beat == "in trumps" and led == TRUMPS)
            higher = [card for card in following if must_beat and self.beats(card, best)]
            return Demand("beat", higher) if higher else Demand("follow", following)
        trumps = [card for card in held if duties.trump and not excused and card in self.trumps]
        if higher := [card for card in trumps if self.beats(card, best)]:
            return Demand("overtrump" if best in self.trumps else "trump", higher)
        return Demand("undertrump", trumps) if trumps and duties.undertrump else Demand("void", held)

    def sorted(self, cards: Iterable[str]) -> list[str]:
        """As they are held: trumps first, each suit from the top, hidden cards last."""

        def place(card: str) -> tuple[int, int]:
            return (_SUIT_ORDER.index(self.suit(card)), -self.strength(card)) if card != HIDDEN else (9, 0)

        return sorted(cards, key=place)
