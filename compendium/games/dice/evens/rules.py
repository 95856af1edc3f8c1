"""Evens: a race with three dice, of which only the even ones count, or only the odd."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, DiceOptions, Faces


class EvensOptions(DiceOptions):
    count: Literal["even", "odd"]
    target: int


class Evens(DiceGame):
    options: EvensOptions
    dice_count = 3

    def prepare(self) -> None:
        super().prepare()
        self.target = self.options.target

    def begin(self) -> Stage:
        yield from self.throw_and_score(lambda dice: sum(self.counted(dice)))
        return self.end_turn

    def counted(self, dice: Faces) -> list[int]:
        remainder = 1 if self.options.count == "odd" else 0
        return [face for face in dice if face % 2 == remainder]
