"""Piquet for Four: two pairs, with eight cards each and no exchange."""

from compendium.engine import Next
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.piquet.rules import Piquet


class PiquetForFour(Piquet):
    each = 8

    def first_exchange(self) -> Next:
        return self.compare

    def after_card(self, seat: int, card: str) -> None:
        """A lead scores nothing."""

    def after_trick(self, trick: Trick) -> None:
        self.count_in_play(trick.winner, 2)
