"""Pentagram: a 5 scores five, and two of them twenty-five."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces, RoundsOptions


def value(dice: Faces) -> int:
    return {0: 0, 1: 5, 2: 25}[dice.count(5)]


class Pentagram(DiceGame):
    options: RoundsOptions
    dice_count = 2

    def begin(self) -> Stage:
        yield from self.throw_and_score(value)
        return self.end_turn
