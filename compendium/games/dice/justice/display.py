"""The table of Justice."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.bursts import LONG_BURST_TUMBLE
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, added_up, stills
from compendium.games.dice.justice.rules import ALL_THREW, Justice
from compendium.games.dice.rules import ROUND_SETTLED, Faces
from compendium.message import Text, msg


@dataclass(frozen=True)
class Scales(Illustration):
    """The scales of justice, whose pan collects the tokens, over each player's throws and tokens."""

    throws: Sequence[Sequence[int]]
    paid: int


class JusticeDisplay(IllustratedDisplay[Justice]):
    legend = ((6, 5, 4), (1, 2, 3))
    pictures = stills(legend, 11, tile_top=0, seed=4)
    unit = "unit.tokens"
    tumble = LONG_BURST_TUMBLE
    rests = {ALL_THREW: 500, ROUND_SETTLED: 900}

    def illustration(self) -> Scales:
        return Scales(self.play(), self.game.bursts.faces, self.game.pot.tokens)

    def read(self, dice: Faces) -> Caption:
        return added_up(self.game.bursts.latest)

    def story(self, seat: int) -> Text:
        return msg("rounds-won", n=len(self.game.gains[seat]))
