"""The table of Diagonal."""

from dataclasses import dataclass

from compendium.games.dice.diagonal.rules import Diagonal, worth
from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import THREE_TURNS, MarksDisplay
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class Kites(HandsIllustration):
    """The diagonal of every 3 and 5 lights up, and lifts its thrower's kite."""


class DiagonalDisplay(MarksDisplay[Diagonal]):
    legend = ((5,), (3,), (2, 4, 6))
    pictures = stills(legend, THREE_TURNS, tile_top=150, dice=[5, 5, 3, 3, 2, 6, 5, 4, 3])

    def illustration(self) -> Kites:
        return Kites(self.play(), self.made())

    def read(self, dice: Faces) -> Caption:
        worths = [worth(face) for face in dice]
        if 5 in dice:
            return added_up(worths, row=1)
        return added_up(worths, row=2 if 3 in dice else 3)
