"""The table of Zanzi."""

from dataclasses import dataclass

from compendium.games.dice.chicago.display import hundreds_caption
from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import HandsDisplay
from compendium.games.dice.display.illustrated import Caption, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.zanzi.rules import ZANZI, Zanzi
from compendium.message import msg


@dataclass(frozen=True)
class Regatta(HandsIllustration):
    """The hand to beat on a pedestal on the beach, and boats racing for the target."""

    target: int


class ZanziDisplay(HandsDisplay[Zanzi]):
    legend = ((1,), (6,), (4, 4, 4))
    pictures = stills(legend, "throw, stop", tile_top=10, dice=[1, 6, 1], position=[465, 720, 260])

    def illustration(self) -> Regatta:
        return Regatta(self.play(), self.made(), self.game.target)

    def read(self, dice: Faces) -> Caption:
        return (
            Caption(msg("zanzi"), ZANZI, row=3) if self.game.value(dice) == ZANZI else hundreds_caption(dice)
        )
