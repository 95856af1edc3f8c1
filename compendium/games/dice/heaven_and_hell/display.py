"""The table of Heaven and Hell."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.heaven_and_hell.rules import HeavenAndHell, heaven, hell, value
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class CloudsAndFlames(Illustration):
    """Dice on a glass table: their top faces rise into the clouds, their bottom faces glow beneath."""


class HeavenAndHellDisplay(IllustratedDisplay[HeavenAndHell]):
    legend = ((6,), (2,), (1,))
    pictures = stills(legend, 5, tile_top=20, dice=[3, 4, 1, 5, 6, 6, 2, 3, 6, 2])

    def illustration(self) -> CloudsAndFlames:
        return CloudsAndFlames(self.play())

    def read(self, dice: Faces) -> Caption:
        return Caption(f"{heaven(dice)} + {hell(dice)} =", value(dice))
