"""The table of Division."""

from dataclasses import dataclass, replace

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, added_up, stills
from compendium.games.dice.division.rules import Division
from compendium.games.dice.rules import ROLLED, Faces
from compendium.layout import Dice
from compendium.message import msg


@dataclass(frozen=True)
class Apples(Illustration):
    """The total as apples, shared out onto as many plates as the third die shows, and any left over."""


class DivisionDisplay(IllustratedDisplay[Division]):
    legend = ((5, 3, 4), (6, 4, 4), (6, 1, 1))
    pictures = stills(legend, 1, tile_top=10, position=[4, 6, 3], dice=[6, 5, 3])
    rests = {ROLLED: 300}

    def illustration(self) -> Apples:
        return Apples(self.play())

    def read(self, dice: Faces) -> Caption:
        if len(dice) == 2:
            return added_up(dice)
        total, divisor = dice[0] + dice[1], dice[2]
        each, left = divmod(total, divisor)
        if left:
            return Caption(msg("left-over"), left, row=2)
        return Caption(msg("divided", total=total, by=divisor), each, row=3 if divisor == 1 else 1)

    def open_dice(self) -> Dice:
        """Three dice, of which either the pair or the divisor rolls."""
        dice = self.game.dice
        blanks = (0,) * (3 - len(dice))
        return replace(super().open_dice(), faces=dice + blanks, size=72, kept=[2] if blanks else [0, 1])
