"""The table of Villain."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, added_to, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.villain.rules import VILLAIN, Villain
from compendium.message import msg


@dataclass(frozen=True)
class Street(Illustration):
    """A night street with five slots for each player; on a 1 the villain jumps out and bars the rest."""

    throws: Sequence[Sequence[int]]


class VillainDisplay(IllustratedDisplay[Villain]):
    legend = ((4,), (1,))
    pictures = stills(legend, 2, tile_top=0, dice=[6, 5, 1, 2, 3, 2, 4, 6])
    tumble = 520

    def illustration(self) -> Street:
        return Street(self.play(), self.game.bursts.faces)

    def read(self, dice: Faces) -> Caption:
        *earlier, face = self.game.bursts.latest
        return Caption(msg("villain"), row=2) if face == VILLAIN else added_to(sum(earlier), face, row=1)
