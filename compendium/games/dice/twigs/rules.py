"""Twigs: the pips round a middle pip are twigs, so a 3 has two and a 5 has four."""

from compendium.engine import Stage
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.repeated import RepeatedGame


def twigs_on(face: int) -> int:
    return {3: 2, 5: 4}.get(face, 0)


def value(dice: Faces) -> int:
    return sum(map(twigs_on, dice))


class Twigs(RepeatedGame):
    dice_count = 2
    rounds = 3

    def begin(self) -> Stage:
        yield from self.throw_and_score(value)
        return self.end_turn
