"""The table of Pair Hunt."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import THREE_TURNS, MarksDisplay
from compendium.games.dice.display.illustrated import Caption, nothing, stills
from compendium.games.dice.pair_hunt.rules import PairHunt
from compendium.games.dice.rules import Faces
from compendium.message import msg


@dataclass(frozen=True)
class Butterflies(HandsIllustration):
    """Two matching dice snap together as the wings of a butterfly; a third is its body."""


class PairHuntDisplay(MarksDisplay[PairHunt]):
    legend = ((5, 5), (5, 5, 5), (1, 4, 6))
    pictures = stills(legend, THREE_TURNS, tile_top=0, dice=[3, 3, 4, 2, 2, 2, 5, 2, 5])

    def illustration(self) -> Butterflies:
        return Butterflies(self.play(), self.made())

    def read(self, dice: Faces) -> Caption:
        value = self.game.value(dice)
        if len(set(dice)) == 1:
            return Caption(f"4 × {dice[0]} =", value, row=2)
        return Caption(msg("pair"), value, row=1) if value else nothing(row=3)
