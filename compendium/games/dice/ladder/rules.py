"""Ladder: throw 1 to 6 in order, and then 6 back to 1."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.bursts import BurstOptions, Bursts

RUNGS = (1, 2, 3, 4, 5, 6, 6, 5, 4, 3, 2, 1)


class Ladder(DiceGame):
    options: BurstOptions
    target = len(RUNGS)

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)
        self.climbed = False
        """With the latest throw."""

    def begin(self) -> Stage:
        yield from self.bursts.play(self.options.throws_per_turn, self.climb)
        return self.end_turn

    def climb(self, face: int) -> None:
        self.climbed = face == self.wanted()
        if self.climbed:
            self.gain(self.turn, 1)

    def wanted(self) -> int:
        return RUNGS[min(self.points[self.turn], len(RUNGS) - 1)]
