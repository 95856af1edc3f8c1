"""Piquet for Three: ten cards each, and only the dealer exchanges."""

from collections.abc import Sequence

from compendium.engine import Next
from compendium.games.tricks.piquet.rules import Piquet


class PiquetForThree(Piquet):
    each = 10
    pique = 20
    repique = 40

    def first_exchange(self) -> Next:
        return self.begin_exchange(self.dealer, 0, 2)

    def for_the_cards(self, tricks: int, others: Sequence[int]) -> tuple[int, str]:
        if tricks and others.count(0) == 1:
            return 20, "for.shut-out"
        return super().for_the_cards(tricks, others)
