"""The table of Doubles."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, added_up, nothing, stills
from compendium.games.dice.doubles.rules import Doubles, value
from compendium.games.dice.rules import Faces


@dataclass(frozen=True)
class Nursery(Illustration):
    """A nursery shelf for each player, on which every double is kept as a pair of twins."""

    twins: Sequence[Sequence[int]]
    """The face of each double that each seat has thrown."""


class DoublesDisplay(IllustratedDisplay[Doubles]):
    legend = ((5, 5), (6, 5))
    pictures = stills(legend, 9, tile_top=0, dice=[5, 5, 2, 2, 1, 4, 3, 3, 6, 1, 4, 4, 6, 6, 1, 1, 2, 2])

    def illustration(self) -> Nursery:
        return Nursery(self.play(), [[gain // 2 for gain in gains] for gains in self.game.gains])

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row=1) if value(dice) else nothing(row=2)
