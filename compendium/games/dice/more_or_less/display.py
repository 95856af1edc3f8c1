"""The table of More or Less."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.bursts import LONG_BURST_TUMBLE, seat_on_show, term_caption
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, stills
from compendium.games.dice.display.repeated import RepeatedDisplay
from compendium.games.dice.more_or_less.rules import MoreOrLess
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class NumberLine(Illustration):
    """A blackboard with a sum of nine boxes, over a number line that runs below zero."""

    throws: Sequence[Sequence[int]]
    signs: Sequence[int]
    shown: int
    """The seat whose throws are in the boxes."""


class MoreOrLessDisplay(RepeatedDisplay[MoreOrLess]):
    legend = ((6, 5), (2,))
    pictures = stills(legend, 2, tile_top=0, seed=2)
    tumble = LONG_BURST_TUMBLE

    def illustration(self) -> NumberLine:
        sums = self.game.sums
        return NumberLine(self.play(), sums.faces, sums.signs, seat_on_show(sums))

    def read(self, dice: Faces) -> Caption:
        return term_caption(self.game.sums)
