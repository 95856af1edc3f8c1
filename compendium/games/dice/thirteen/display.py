"""The table of Thirteen."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, added_up, stills
from compendium.games.dice.display.purses import PotDisplay
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.purses import ANTED
from compendium.games.dice.thirteen.rules import Thirteen


@dataclass(frozen=True)
class PriceList(Illustration):
    """A price list for the totals 3 to 18, with a treasure chest on 12 and a horseshoe on 13."""

    pot: int


class ThirteenDisplay(PotDisplay[Thirteen]):
    legend = ((1, 2, 6), (4, 4, 4), (6, 6, 1))
    pictures = stills(legend, 4, tile_top=0, dice=[1, 2, 6, 6, 6, 5, 2, 2, 3, 6, 6, 1])
    pot_at = PANEL.at(0.5, 0.7)
    rests = {ANTED: 200}

    def illustration(self) -> PriceList:
        return PriceList(self.play(), self.game.pot.tokens)

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row={12: 2, 13: 3}.get(sum(dice), 1))
