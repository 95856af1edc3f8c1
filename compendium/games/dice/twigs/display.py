"""The table of Twigs."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.display.repeated import RepeatedDisplay
from compendium.games.dice.rules import Faces
from compendium.games.dice.twigs.rules import Twigs, twigs_on


@dataclass(frozen=True)
class Saplings(Illustration):
    """Twigs sprout from each die's middle pip to the outer ones, and join the player's young tree."""


class TwigsDisplay(RepeatedDisplay[Twigs]):
    legend = ((3,), (5,), (1, 6))
    pictures = stills(legend, 5, players=2, tile_top=250, dice=[5, 3, 5, 5, 3, 3, 1, 3, 3, 5])
    unit = "unit.twigs"

    def illustration(self) -> Saplings:
        return Saplings(self.play())

    def read(self, dice: Faces) -> Caption:
        twigs = [twigs_on(face) for face in dice]
        if 5 in dice:
            return added_up(twigs, row=2)
        return added_up(twigs, row=1 if 3 in dice else 3)
