"""The table of Sparrow."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.sparrow.rules import SPARROW, Sparrow
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Feeders(Illustration):
    """A bird table for each player. Grain flies to the neighbour's, and on a 1 a sparrow steals some."""

    latest: tuple[int, int, int] | None
    """Who threw, whose feeder changed, and by how much."""


class SparrowDisplay(IllustratedDisplay[Sparrow]):
    legend = ((4,), (1,))
    pictures = stills(legend, 7, players=2, tile_top=150, dice=[6, 5, 4, 6, 3, 5, 1])
    unit = "unit.grains"

    def illustration(self) -> Feeders:
        return Feeders(self.play(), self.game.latest)

    def read(self, dice: Faces) -> Caption:
        (face,) = dice
        return Caption(msg("sparrow"), -1, row=2) if face == SPARROW else Caption(msg("grain"), face, row=1)

    def needs(self) -> Msg:
        return msg("needs", to=self.game.neighbour())
