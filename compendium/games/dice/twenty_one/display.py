"""The table of Twenty-One."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import HandsIllustration
from compendium.games.dice.display.hands import MarksDisplay
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.twenty_one.rules import TwentyOne
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Glasses(HandsIllustration):
    """A glass of lemonade for each player, filling towards a line at 21."""

    done: Sequence[int]


class TwentyOneDisplay(MarksDisplay[TwentyOne]):
    legend = ((6, 5, 4), (3, 3), (1,))
    pictures = stills(legend, 5, tile_top=66, dice=[3, 4, 5, 6, 6, 5, 2, 3, 4, 2, 6, 3, 3])

    def has_shelf(self) -> bool:
        return False

    def illustration(self) -> Glasses:
        return Glasses(self.play(), self.made(), self.game.done)

    def read(self, dice: Faces) -> Caption:
        earlier = self.game.hands.made[self.game.thrower][: -len(dice)]
        return added_up([sum(earlier), *dice] if earlier else dice)

    def caption(self) -> Caption:
        """The legend's rows are for three dice, two and one, and the one that is due is lit."""
        return super().caption()._replace(row=4 - self.game.dice_count)

    def needs(self) -> Msg:
        return msg("needs")
