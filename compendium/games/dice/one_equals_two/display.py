"""The table of One Equals Two."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.one_equals_two.rules import OneEqualsTwo, value
from compendium.games.dice.rules import Faces
from compendium.message import msg


@dataclass(frozen=True)
class Balance(Illustration):
    """A shop's balance with two dice in one pan and the largest in the other, level when the throw scores."""


class OneEqualsTwoDisplay(IllustratedDisplay[OneEqualsTwo]):
    legend = ((4, 2, 6), (1, 2, 4))
    pictures = stills(
        legend, 7, tile_top=50, dice=[1, 1, 2, 3, 3, 5, 2, 3, 5, 6, 6, 1, 4, 1, 5, 2, 2, 2, 4, 2, 6]
    )

    def illustration(self) -> Balance:
        return Balance(self.play())

    def read(self, dice: Faces) -> Caption:
        low, middle, high = sorted(dice)
        if value(dice):
            return Caption(f"{low} + {middle} =", high, row=1)
        return Caption(msg("unequal", a=low + middle, b=high), row=2)
