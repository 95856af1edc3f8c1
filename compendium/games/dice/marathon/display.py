"""The table of Marathon."""

from dataclasses import dataclass

from compendium.games.dice.display.bursts import BURST_TUMBLE, ace_caption, throws_taken
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.marathon.rules import Marathon
from compendium.games.dice.rules import Faces
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Road(Illustration):
    """A marathon: 42 kilometres of winding road, a banner at 21 and a sprint stretch up to 40."""


class MarathonDisplay(IllustratedDisplay[Marathon]):
    legend = ((1,), (2, 4, 6))
    pictures = stills(legend, 1, players=4, tile_top=170, position=[17, 23, 14, 28], dice=[3, 1, 4, 2, 6, 1])
    unit = "unit.km"
    tumble = BURST_TUMBLE

    def illustration(self) -> Road:
        return Road(self.play())

    def read(self, dice: Faces) -> Caption:
        return ace_caption(dice, self.game.points[self.game.thrower])

    def needs(self) -> Msg:
        game = self.game
        key = "needs.first-only" if game.options.sprint == "first-only" else "needs"
        return msg(key, n=game.target - game.points[game.turn])

    def story(self, seat: int) -> Text:
        return throws_taken(self.game.bursts, seat)
