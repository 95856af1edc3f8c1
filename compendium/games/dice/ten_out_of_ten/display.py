"""The table of Ten out of Ten."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.display.knockouts import KnockoutDisplay
from compendium.games.dice.rules import ROUND_SETTLED, TURN_ENDED, Faces
from compendium.games.dice.rules.knockouts import Exit
from compendium.games.dice.ten_out_of_ten.rules import BAR, TenOutOfTen
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Limbo(Illustration):
    """A limbo bar at ten. Each player grows as tall as their throw, and passes under or knocks it off."""

    out: Sequence[int]


class TenOutOfTenDisplay(KnockoutDisplay[TenOutOfTen]):
    legend = ((6, 2, 2), (5, 5, 1))
    pictures = stills(legend, 3, players=4, tile_top=190, dice=[2, 3, 3, 6, 5, 3, 1, 4, 2])
    rests = {TURN_ENDED: 600, ROUND_SETTLED: 700}

    @property
    def out(self) -> Mapping[int, Exit]:
        return self.game.knockout.out

    def illustration(self) -> Limbo:
        return Limbo(self.play(), list(self.out))

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row=2 if sum(dice) > BAR else 1)

    def why_out(self, how: Exit) -> Msg:
        return msg("went-out", n=how.total, round=how.rounds_lasted + 1)
