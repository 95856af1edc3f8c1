"""The table of Four-Leaf Clover."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, added_up, stills
from compendium.games.dice.display.repeated import RepeatedDisplay
from compendium.games.dice.four_leaf_clover.rules import MIDDLE, FourLeafClover
from compendium.games.dice.rules import Faces
from compendium.layout import Chips, Part
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Clover(Illustration):
    """A four-leaf clover: a leaf for each of three players, and the pool on the fourth."""


class FourLeafCloverDisplay(RepeatedDisplay[FourLeafClover]):
    legend = ((1, 2, 3), (5, 6, 6), (5, 5, 1))
    pictures = stills(legend, 3, tile_top=130, dice=[1, 2, 3, 5, 6, 6, 3, 3, 4])
    unit = "unit.tokens"

    def illustration(self) -> Clover:
        return Clover(self.play())

    def read(self, dice: Faces) -> Caption:
        if self.game.thrown_off:
            return added_up(dice)
        if sum(dice) == MIDDLE:
            return added_up(dice, row=3)
        return added_up(dice, row=1 if sum(dice) < MIDDLE else 2)

    def needs(self) -> Msg:
        return msg("needs" if self.game.pool > 1 else "needs.last")

    def props(self) -> list[Part]:
        leaves = [PANEL.at(0.28, 0.68), PANEL.at(0.28, 0.33), PANEL.at(0.72, 0.33)]
        heaps = [Chips(f"leaf {seat}", n, leaves[seat], 58, seat) for seat, n in enumerate(self.game.points)]
        return [*heaps, Chips("pool", self.game.pool, PANEL.at(0.72, 0.68), 58)]
