"""The table of Around Seven."""

from dataclasses import dataclass

from compendium.games.dice.around_seven.rules import OVER, UNDER, AroundSeven
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.display.stakes import StakesDisplay
from compendium.games.dice.rules import ROLLED, SCORED, Faces
from compendium.games.dice.rules.stakes import Stakes


@dataclass(frozen=True)
class SevenCloth(Illustration):
    """A cloth with the low totals on one side, the high ones on the other, and a big 7 between them."""

    wager: int
    side: int
    """-1 for under, 1 for over, and 0 before the call."""


class AroundSevenDisplay(StakesDisplay[AroundSeven]):
    legend = ((1, 3), (3, 4), (5, 6))
    pictures = stills(legend, "stake 2, over, throw, stake 5, under", tile_top=10, dice=[5, 4])
    rests = {ROLLED: 700, SCORED: 400}

    @property
    def stakes(self) -> Stakes:
        return self.game.stakes

    def illustration(self) -> SevenCloth:
        return SevenCloth(self.play(), self.game.wager, {UNDER: -1, None: 0, OVER: 1}[self.game.call])

    def read(self, dice: Faces) -> Caption:
        if sum(dice) == 7:
            return added_up(dice, row=2)
        return added_up(dice, row=1 if sum(dice) < 7 else 3)
