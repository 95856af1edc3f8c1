"""The table of Progression."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.progression.rules import LAP, Progression
from compendium.games.dice.rules import Faces
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Podium(Illustration):
    """Three steps marked 2, 4 and 6, with the players on the one that counts in this round."""

    wanted: int


class ProgressionDisplay(IllustratedDisplay[Progression]):
    legend = ((2,), (4,), (6,))
    pictures = stills(legend, 5, tile_top=110, dice=[2, 2, 6, 4, 2, 4, 1, 3, 5, 4, 1, 4, 4, 4, 6])

    def illustration(self) -> Podium:
        return Podium(self.play(), self.game.wanted)

    def read(self, dice: Faces) -> Caption:
        face = self.game.thrown_for
        hits = dice.count(face)
        return Caption(f"{hits} × {face} =", hits * face, row=LAP.index(face) + 1)

    def needs(self) -> Msg:
        return msg("needs", face=self.game.wanted)
