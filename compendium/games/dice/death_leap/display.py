"""The table of Leap of Death."""

from collections.abc import Mapping
from dataclasses import dataclass

from compendium.games.dice.death_leap.rules import LIMITS, DeathLeap
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, stills
from compendium.games.dice.display.knockouts import COMMON_SUM_RESTS, KnockoutDisplay, common_sum_caption
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.knockouts import Exit
from compendium.games.dice.rules.throws import number_in
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Cliff(Illustration):
    """A numbered path to a cliff's edge. One figure walks it for everyone, and floats down by umbrella."""

    total: int
    last: int
    """The number of the stone at the edge."""


class DeathLeapDisplay(KnockoutDisplay[DeathLeap]):
    legend = ((4,), (6, 5))
    pictures = stills(legend, "limit 36, throw 2, throw 2, throw 2", tile_top=200, dice=[6, 5, 4, 6, 3, 5])
    rests = COMMON_SUM_RESTS

    @property
    def out(self) -> Mapping[int, Exit]:
        return self.game.common.out

    def illustration(self) -> Cliff:
        game = self.game
        return Cliff(self.play(), game.common.total, game.last_safe if game.limit else LIMITS[-1])

    def read(self, dice: Faces) -> Caption:
        return common_sum_caption(self.game.common, dice)

    def needs(self) -> Msg:
        game = self.game
        return (
            msg("needs", n=max(0, game.last_safe - game.common.total)) if game.limit else msg("needs.limit")
        )

    def label(self, move: str) -> Msg:
        return msg("with-dice", n=number_in(move)) if move.startswith("throw ") else super().label(move)
