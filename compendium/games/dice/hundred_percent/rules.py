"""Hundred Per Cent: a race to 100 with two dice, in which doubles are multiplied."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, DiceOptions, Faces


class HundredPerCentOptions(DiceOptions):
    doubles: Literal["multiplied", "doubled"]


class HundredPerCent(DiceGame):
    options: HundredPerCentOptions
    dice_count = 2
    target = 100

    def begin(self) -> Stage:
        yield from self.throw_and_score(self.value)
        return self.end_turn

    def value(self, dice: Faces) -> int:
        a, b = dice
        if a != b:
            return a + b
        return 2 * (a + b) if self.options.doubles == "doubled" else a * b
