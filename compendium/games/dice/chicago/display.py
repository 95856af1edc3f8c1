"""The table of Chicago."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.chicago.rules import Chicago, worth
from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import MarksDisplay
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class Skyline(HandsIllustration):
    """A city by night: every hand is a skyscraper, and a neon sign shows the one to beat."""

    worths: Sequence[int]
    """Of the six faces."""


def hundreds_caption(dice: Faces) -> Caption:
    worths = sorted(map(worth, dice), reverse=True)
    return added_up(worths, row={100: 1, 60: 2}.get(worths[0], 0))


class ChicagoDisplay(MarksDisplay[Chicago]):
    legend = ((1,), (6,), (4,))
    pictures = stills(
        legend,
        "throw, keep 1, stop, throw, stop, throw",
        tile_top=214,
        dice=[1, 4, 2, 6, 3, 6, 6, 2, 1, 1, 5],
    )

    def illustration(self) -> Skyline:
        return Skyline(self.play(), self.made(), [worth(face) for face in range(1, 7)])

    def read(self, dice: Faces) -> Caption:
        return hundreds_caption(dice)
