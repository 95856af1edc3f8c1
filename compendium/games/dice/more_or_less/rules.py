"""More or Less: nine throws each, of which every third is taken away."""

from compendium.engine import Stage
from compendium.games.dice.rules.bursts import SignedSums
from compendium.games.dice.rules.repeated import RepeatedGame

SIGNS = (1, 1, -1) * 3


class MoreOrLess(RepeatedGame):
    rounds = 1

    def prepare(self) -> None:
        super().prepare()
        self.sums = SignedSums(self, SIGNS)

    def begin(self) -> Stage:
        yield from self.sums.add_up()
        return self.end_turn

    def clear_table(self) -> None:
        super().clear_table()
        self.sums.clear()
