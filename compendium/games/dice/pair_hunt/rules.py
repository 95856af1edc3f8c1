"""Pair Hunt: a pair is worth its face, and three alike four times that."""

from compendium.games.dice.rules import Faces, RoundsOptions
from compendium.games.dice.rules.hands import HandGame
from compendium.games.dice.rules.throws import pair_value


class PairHunt(HandGame):
    options: RoundsOptions

    def value(self, hand: Faces) -> int:
        return pair_value(hand)
