"""The table of Evens."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import (
    Caption,
    IllustratedDisplay,
    added_up,
    dice_step,
    nothing,
    picture_step,
    stills,
)
from compendium.games.dice.evens.rules import Evens
from compendium.games.dice.rules import Faces
from compendium.message import Msg, msg


@dataclass(frozen=True)
class HundredSquare(Illustration):
    """A hundred-square with a counter for each player, under the dice. Those that do not count fade."""

    target: int
    counted: Sequence[int]
    """Those of the dice that count."""


_EVEN, _ODD = (2, 4, 6), (1, 3, 5)
_COUNTING_ODDS = {
    1: dice_step(_ODD, "legend.2"),
    2: dice_step(_EVEN, "legend.1"),
    3: picture_step(25, options={"count": "odd"}, seed=1),
}


class EvensDisplay(IllustratedDisplay[Evens]):
    legend = (_EVEN, _ODD)
    pictures = stills(legend, 25, tile_top=250, seed=1).under("count", "odd", _COUNTING_ODDS)

    def illustration(self) -> HundredSquare:
        return HundredSquare(self.play(), self.game.target, self.game.counted(self.game.dice))

    def read(self, dice: Faces) -> Caption:
        counted = self.game.counted(dice)
        return added_up(counted) if counted else nothing()

    def needs(self) -> Msg:
        game = self.game
        return msg(f"needs.{game.options.count}", n=game.target - game.points[game.turn])
