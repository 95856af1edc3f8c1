"""The table of There and Back."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from compendium.games.dice.display.bursts import BURST_TUMBLE, throws_taken
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import FACES
from compendium.games.dice.there_and_back.rules import ThereAndBack
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Numerals(Illustration):
    """An exercise book with six big numerals for each player, struck through and rubbed clean."""

    crossed: Sequence[Collection[int]]


class ThereAndBackDisplay(IllustratedDisplay[ThereAndBack]):
    legend = ((2,), (2, 2))
    pictures = stills(legend, 8, tile_top=0, seed=5)
    unit = "unit.crossed"
    tumble = BURST_TUMBLE

    def illustration(self) -> Numerals:
        return Numerals(self.play(), self.game.crossed)

    def read(self, dice: Faces) -> Caption:
        (face,) = dice
        if face in self.game.crossed[self.game.thrower]:
            return Caption(msg("out"), face, row=1)
        return Caption(msg("back"), face, row=2)

    def needs(self) -> Msg:
        return msg("needs", faces=sorted(FACES - self.game.crossed[self.game.turn]))

    def story(self, seat: int) -> Text:
        return throws_taken(self.game.bursts, seat)
