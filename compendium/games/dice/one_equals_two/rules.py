"""One Equals Two: the largest of three dice scores if the other two add up to it."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces, RoundsOptions


def value(dice: Faces) -> int:
    low, middle, high = sorted(dice)
    return high if low + middle == high else 0


class OneEqualsTwo(DiceGame):
    options: RoundsOptions
    dice_count = 3

    def begin(self) -> Stage:
        yield from self.throw_and_score(value)
        return self.end_turn
