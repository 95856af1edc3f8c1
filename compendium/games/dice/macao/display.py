"""The table of Macao."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import (
    PANEL,
    Caption,
    added_to,
    added_up,
    dice_step,
    key_legend,
    picture_step,
    stills,
)
from compendium.games.dice.display.purses import PotDisplay
from compendium.games.dice.macao.rules import NINE, Macao
from compendium.games.dice.rules import ROUND_ENDED, Faces
from compendium.layout import Sheet
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Lanterns(Illustration):
    """A paper lantern for each seat over a harbour at night. It goes out when the seat does."""

    pot: int
    totals: Sequence[int]


def _row(total: int) -> int:
    if total == NINE:
        return 2
    return 1 if total < NINE else 3


_SECOND_IS_OUT = [1, 2, 4, 3, 4, 6]
_WITH_ONE_DIE = {
    1: dice_step((4,), "key.choose"),
    2: dice_step((4, 5), "key.best"),
    3: picture_step("throw, throw, stop, throw, throw", options={"style": "one-die"}, dice=[3, 4, 6, 5]),
}


class MacaoDisplay(PotDisplay[Macao]):
    legend = ((1, 2, 4), (3, 3, 3), (3, 4, 6))
    pictures = (
        stills(legend, 2, tile_top=30, dice=_SECOND_IS_OUT)
        .under("style", "one-die", _WITH_ONE_DIE)
        .under("penalty", "1", {3: picture_step(2, options={"penalty": "1"}, dice=_SECOND_IS_OUT)})
        .under("penalty", "5", {3: picture_step(2, options={"penalty": "5"}, dice=_SECOND_IS_OUT)})
    )
    pot_at = PANEL.at(0.5, 0.73)
    rests = {ROUND_ENDED: 1000}

    def illustration(self) -> Lanterns:
        return Lanterns(self.play(), self.game.pot.tokens, self.game.totals)

    def read(self, dice: Faces) -> Caption:
        total = self.game.reached
        return (
            added_to(total - dice[0], dice[0], _row(total))
            if self.game.one_die
            else added_up(dice, _row(total))
        )

    def legend_sheet(self) -> Sheet:
        if not self.game.one_die:
            return super().legend_sheet()
        keys = [("1–8", msg("key.choose")), ("9", msg("key.best")), ("10+", msg("legend.3"))]
        return key_legend(msg("aim"), keys, self.caption().row)

    def needs(self) -> Msg:
        return msg("needs.one-die" if self.game.one_die else "needs", n=self.game.options.penalty)
