"""What may be laid on Prší's pile, and what that asks of the next player."""

from typing import Literal, NamedTuple

from compendium.engine import Options

SEVEN, ACE, OBER = "7", "A", "Q"
GREEN_KING, RED_SEVEN = "KS", "7H"


class PrsiOptions(Options):
    cards: int
    stacking: bool
    green_king: bool
    end: Literal["first-out", "last-left"]
    red_seven: bool


class Top(NamedTuple):
    """The top of the pile."""

    card: str
    suit: str
    """Its own, or the one that an Ober has named."""
    active: int = 0
    """The sevens still to be drawn for; 1 for an ace or the green king that has not had its effect."""

    def takes(self, card: str, options: PrsiOptions) -> bool:
        if self.active:
            return self.can_be_answered(options) and card[0] == self.card[0]
        return card[0] in (OBER, self.card[0]) or card[1] == self.suit

    def can_be_answered(self, options: PrsiOptions) -> bool:
        return options.stacking and self.card != GREEN_KING

    @property
    def stops(self) -> bool:
        """Whoever does not answer it must stand, and may not draw."""
        return self.active > 0 and self.card[0] == ACE

    @property
    def to_draw(self) -> int:
        if not self.active:
            return 1
        return 4 if self.card == GREEN_KING else 2 * self.active

    def covered_by(self, card: str, wish: str | None, options: PrsiOptions) -> "Top":
        if card[0] == SEVEN:
            return Top(card, card[1], self.active + 1)
        return Top(card, wish or card[1], 1 if attacks(card, options) else 0)

    def settled(self) -> "Top":
        """Once somebody has drawn or stood for it."""
        return Top(self.card, self.suit)


def attacks(card: str, options: PrsiOptions) -> bool:
    return card[0] in (SEVEN, ACE) or (card == GREEN_KING and options.green_king)
