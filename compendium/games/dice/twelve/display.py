"""The table of Twelve."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from compendium.games.dice.craps.display import CrapsDisplay
from compendium.games.dice.craps.rules import Craps
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, dice_step, picture_step, stills
from compendium.games.dice.display.purses import PursesDisplay
from compendium.games.dice.rules import ROLLED, Faces
from compendium.games.dice.twelve.rules import Twelve
from compendium.layout import Part, Viewpoint
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Flaps(Illustration):
    """Eleven wooden flaps for each seat, which flip down."""

    open: Sequence[Collection[int]]


_AGAINST_A_BANKER = {
    1: dice_step((5, 6), "step.natural"),
    2: dice_step((6, 6), "step.craps"),
    3: picture_step("stake 5, stake 2, throw", options={"variant": "banker"}, dice=[4, 5]),
}


class TwelveDisplay(PursesDisplay[Twelve]):
    legend = ((3, 4), (5, 2))
    pictures = stills(legend, 4, tile_top=0, seed=4).under("variant", "banker", _AGAINST_A_BANKER)
    tumble = 520
    rests = {ROLLED: 350}

    def __new__(cls, game: Twelve | Craps, viewpoint: Viewpoint) -> Any:
        """The variant with a banker is played, and so is shown, as Craps."""
        return CrapsDisplay(game, viewpoint) if isinstance(game, Craps) else super().__new__(cls)

    def illustration(self) -> Flaps:
        return Flaps(self.play(), self.game.open)

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row=1 if self.game.flipped else 2)

    def needs(self) -> Msg:
        return msg("needs", totals=sorted(self.game.open[self.game.turn]))

    def props(self) -> list[Part]:
        """No token moves before the end, so the flaps have the whole panel."""
        return []
