"""The table of Fifteen."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_to, stills
from compendium.games.dice.display.purses import PursesDisplay
from compendium.games.dice.fifteen.rules import LIMIT, Fifteen
from compendium.games.dice.rules import Faces
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Columns(Illustration):
    """A column of blocks for each player, rising towards a line at 15."""

    throws: Sequence[Sequence[int]]
    to_beat: int


class FifteenDisplay(PursesDisplay[Fifteen]):
    legend = ((6, 4), (6, 5, 5))
    pictures = stills(legend, "throw, stop, throw, throw", tile_top=0, dice=[6, 3, 4, 5, 5, 6, 4, 2, 5])
    tumble = 520

    def to_beat(self) -> int:
        totals = [sum(self.game.faces[seat]) for seat in self.game.others(self.game.turn)]
        return max((total for total in totals if total <= LIMIT), default=0)

    def illustration(self) -> Columns:
        return Columns(self.play(), self.game.faces, self.to_beat())

    def read(self, dice: Faces) -> Caption:
        (face,) = dice
        return added_to(self.game.reached - face, face, row=2 if self.game.reached > LIMIT else 0)

    def needs(self) -> Msg:
        return msg("needs.beat", n=self.to_beat()) if self.to_beat() else msg("needs")
