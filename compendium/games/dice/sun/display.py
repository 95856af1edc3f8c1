"""The table of Sun."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.display.purses import PursesDisplay
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import TOTALS
from compendium.games.dice.sun.rules import ALL_LIT, Sun
from compendium.layout import Part, SeatNote
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Suns(Illustration):
    """A sun for each player, whose ten rays light up one by one, with the sevens' strokes on its face."""

    open: Sequence[Collection[int]]
    strokes: Sequence[int]


class SunDisplay(PursesDisplay[Sun]):
    legend = ((2, 6), (3, 4))
    pictures = stills(legend, 18, players=4, tile_top=-8, seed=3)
    rests = {ALL_LIT: 600}

    def illustration(self) -> Suns:
        return Suns(self.play(), self.game.open, self.game.strokes)

    def read(self, dice: Faces) -> Caption:
        if sum(dice) == 7:
            return added_up(dice, row=2)
        return added_up(dice, row=1 if self.game.was_open else 0)

    def needs(self) -> Msg:
        return msg("needs", totals=sorted(self.game.open[self.game.turn]))

    def note(self, seat: int) -> SeatNote:
        return replace(super().note(seat), role=msg("lit", n=len(TOTALS) - len(self.game.open[seat])))

    def props(self) -> list[Part]:
        """Tokens move only at the end, so the suns have the whole panel."""
        return []
