"""The table of Double Six."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, stills
from compendium.games.dice.display.knockouts import COMMON_SUM_RESTS, KnockoutDisplay, common_sum_caption
from compendium.games.dice.double_six.rules import TOO_FAR, DoubleSix
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.knockouts import Exit
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Balloon(Illustration):
    """A balloon that swells with the common total, and bursts at 66."""

    out: Sequence[int]
    total: int


class DoubleSixDisplay(KnockoutDisplay[DoubleSix]):
    legend = ((1, 2, 3), (6, 6, 5))
    pictures = stills(legend, 5, tile_top=50, seed=3)
    rests = COMMON_SUM_RESTS

    @property
    def out(self) -> Mapping[int, Exit]:
        return self.game.common.out

    def illustration(self) -> Balloon:
        return Balloon(self.play(), list(self.out), self.game.common.total)

    def read(self, dice: Faces) -> Caption:
        return common_sum_caption(self.game.common, dice)

    def needs(self) -> Msg:
        return msg("needs", n=max(0, TOO_FAR - 1 - self.game.common.total))
