"""Progression: in one round only the 2s count, in the next the 4s, and then the 6s."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, DiceOptions

LAP = (2, 4, 6)


class ProgressionOptions(DiceOptions):
    laps: int


class Progression(DiceGame):
    options: ProgressionOptions
    dice_count = 3

    def prepare(self) -> None:
        super().prepare()
        self.rounds = len(LAP) * self.options.laps
        self.thrown_for = LAP[0]
        """The face that was wanted when the open dice were thrown."""

    @property
    def wanted(self) -> int:
        return LAP[(min(self.round, self.rounds) - 1) % len(LAP)]

    def begin(self) -> Stage:
        yield from self.throw_and_score(lambda dice: dice.count(self.wanted) * self.wanted)
        self.thrown_for = self.wanted
        return self.end_turn
