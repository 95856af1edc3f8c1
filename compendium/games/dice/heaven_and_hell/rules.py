"""Heaven and Hell: the top faces count as tens, and the bottom faces as ones."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces, RoundsOptions


def heaven(dice: Faces) -> int:
    return 10 * sum(dice)


def hell(dice: Faces) -> int:
    return sum(7 - face for face in dice)


def value(dice: Faces) -> int:
    return heaven(dice) + hell(dice)


class HeavenAndHell(DiceGame):
    options: RoundsOptions
    dice_count = 2

    def begin(self) -> Stage:
        yield from self.throw_and_score(value)
        return self.end_turn
