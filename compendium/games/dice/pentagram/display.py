"""The table of Pentagram."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, nothing, stills
from compendium.games.dice.pentagram.rules import Pentagram, value
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class NightSky(Illustration):
    """A five-pointed star for each player, which gains a line for every five points."""


class PentagramDisplay(IllustratedDisplay[Pentagram]):
    legend = ((5, 3), (5, 5), (2, 3))
    pictures = stills(
        legend, 10, players=4, tile_top=-8, dice=[5, 1, 5, 5, 5, 2, 3, 3, 5, 4, 5, 6, 1, 5, 5, 2, 5, 3, 6, 5]
    )

    def illustration(self) -> NightSky:
        return NightSky(self.play())

    def read(self, dice: Faces) -> Caption:
        if dice.count(5) == 2:
            return Caption("5 × 5 =", value(dice), row=2)
        return Caption("5 =", value(dice), row=1) if 5 in dice else nothing(row=3)
