"""The table of Sequence."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import THREE_TURNS, MarksDisplay
from compendium.games.dice.display.illustrated import Caption, nothing, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.sequence.rules import DiceSequence


@dataclass(frozen=True)
class Staircase(HandsIllustration):
    """Six steps on which the dice sort themselves, with any step that a sequence lacks outlined."""


class DiceSequenceDisplay(MarksDisplay[DiceSequence]):
    legend = ((1, 2, 3), (4, 5, 6), (5, 6, 1))
    pictures = stills(legend, THREE_TURNS, tile_top=130, dice=[2, 3, 4, 1, 2, 3, 4, 6, 1])

    def illustration(self) -> Staircase:
        return Staircase(self.play(), self.made())

    def read(self, dice: Faces) -> Caption:
        if top := self.game.value(dice):
            return Caption(f"{top - 2}-{top - 1}-{top}", top, row={3: 1, 6: 2}.get(top, 0))
        return nothing(row=3)
