"""Diagonal: only the faces with a diagonal through the middle count, the 3 and the 5."""

from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame


def worth(face: int) -> int:
    return face if face in (3, 5) else 0


class Diagonal(HandGame):
    options: RoundsOptions

    def value(self, hand: Faces) -> int:
        return sum(map(worth, hand))
