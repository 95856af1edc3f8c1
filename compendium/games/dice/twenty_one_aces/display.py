"""The table of Twenty-One Aces."""

from dataclasses import dataclass

from compendium.games.dice.display.bursts import BURST_TUMBLE, ace_caption, throws_taken
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, picture_step, stills
from compendium.games.dice.rules import Faces
from compendium.games.dice.twenty_one_aces.rules import TwentyOneAces
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Beads(Illustration):
    """A string of 21 beads for each player, lit one by one by the pip of an ace."""

    common: bool


class TwentyOneAcesDisplay(IllustratedDisplay[TwentyOneAces]):
    legend = ((1,), (2, 4, 6))
    pictures = stills(legend, 1, tile_top=0, position=[11, 15, 7], dice=[3, 1, 4, 2, 6, 1]).under(
        "count",
        "common",
        {3: picture_step(1, options={"count": "common"}, position=[4, 6, 3], dice=[3, 1, 4, 2, 6, 1])},
    )
    tumble = BURST_TUMBLE

    def illustration(self) -> Beads:
        return Beads(self.play(), self.game.common)

    def read(self, dice: Faces) -> Caption:
        return ace_caption(dice, self.game.aces(self.game.thrower))

    def needs(self) -> Msg:
        return msg("needs", n=self.game.target - self.game.aces(self.game.turn))

    def story(self, seat: int) -> Text:
        if self.game.common:
            return msg("aces-thrown", n=self.game.points[seat])
        return throws_taken(self.game.bursts, seat)
