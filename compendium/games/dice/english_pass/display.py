"""The table of English Pass."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, dice_step, picture_step, stills
from compendium.games.dice.display.purses import PotDisplay
from compendium.games.dice.display.shooting import shooting_legend
from compendium.games.dice.english_pass.rules import POINT_SET, TOOK_THE_DICE, EnglishPass
from compendium.games.dice.rules import ROLLED
from compendium.layout import Sheet


@dataclass(frozen=True)
class MountainPass(Illustration):
    """A track of totals that winds up to a pass. A flag marks the point, and the 7 is red."""

    pot: int
    point: int
    dice_count: int
    shooter: int


_WITH_TWO_DICE = {
    1: dice_step((3, 4), "legend.1"),
    2: dice_step((2, 4), "legend.2"),
    3: picture_step(1, options={"dice": "2"}, dice=[4, 5, 6, 2, 3, 4]),
}


class EnglishPassDisplay(PotDisplay[EnglishPass]):
    legend = ((1, 2, 4), (2, 2, 2))
    pictures = stills(legend, 1, tile_top=10, dice=[3, 4, 5, 6, 2, 1, 1, 2, 4]).under(
        "dice", "2", _WITH_TWO_DICE
    )
    pot_at = PANEL.at(0.5, 0.73)
    tumble = 480
    rests = {TOOK_THE_DICE: 150, POINT_SET: 700, ROLLED: 250}

    def illustration(self) -> MountainPass:
        game = self.game
        return MountainPass(self.play(), game.pot.tokens, game.shooting.point, game.dice_count, game.shooter)

    def legend_sheet(self) -> Sheet:
        game = self.game
        if game.shooter != game.turn:
            return shooting_legend(game.dice_count)
        return shooting_legend(game.dice_count, game.shooting.point, game.shooting.verdict)
