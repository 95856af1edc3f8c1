"""The table of Seesaw."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.bursts import LONG_BURST_TUMBLE, seat_on_show, term_caption
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, stills
from compendium.games.dice.display.repeated import RepeatedDisplay
from compendium.games.dice.rules import Faces
from compendium.games.dice.seesaw.rules import ALL_FELL, Seesaw
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Playground(Illustration):
    """A seesaw that lifts its rider as the sum grows, and tips them off below zero."""

    throws: Sequence[Sequence[int]]
    signs: Sequence[int]
    shown: int
    """The seat that rides."""


class SeesawDisplay(RepeatedDisplay[Seesaw]):
    legend = ((6, 5), (2,))
    pictures = stills(legend, 1, tile_top=110, dice=[6, 5, 2, 3, 1, 4, 6])
    tumble = LONG_BURST_TUMBLE
    rests = {ALL_FELL: 1200}

    def illustration(self) -> Playground:
        sums = self.game.sums
        return Playground(self.play(), sums.faces, sums.signs, seat_on_show(sums))

    def read(self, dice: Faces) -> Caption:
        return term_caption(self.game.sums)

    def needs(self) -> Msg:
        return msg("needs.at-end" if self.game.options.minus == "at-end" else "needs")
