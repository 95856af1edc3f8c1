"""Chicago: three dice, of which a 1 is worth 100 and a 6 is worth 60."""

from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame


def worth(face: int) -> int:
    return {1: 100, 6: 60}.get(face, face)


class Chicago(HandGame):
    options: RoundsOptions
    leader_limits = True

    def value(self, hand: Faces) -> int:
        return sum(map(worth, hand))
