"""Doubles: only two dice alike score."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces, RoundsOptions


def value(dice: Faces) -> int:
    return sum(dice) if dice[0] == dice[1] else 0


class Doubles(DiceGame):
    options: RoundsOptions
    dice_count = 2

    def begin(self) -> Stage:
        yield from self.throw_and_score(value)
        return self.end_turn
