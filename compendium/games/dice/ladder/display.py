"""The table of Ladder."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.bursts import BURST_TUMBLE, throws_taken
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, nothing, stills
from compendium.games.dice.ladder.rules import RUNGS, Ladder
from compendium.games.dice.rules import Faces
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Stepladder(Illustration):
    """A stepladder under an apple tree's sky: six rungs up, six down, and a climber for each player."""

    rungs: Sequence[int]


class LadderDisplay(IllustratedDisplay[Ladder]):
    legend = ((1, 2, 3), (6, 5, 4))
    pictures = stills(legend, 1, tile_top=10, position=[3, 7, 5], dice=[2, 4, 1])
    unit = "unit.rungs"
    tumble = BURST_TUMBLE

    def illustration(self) -> Stepladder:
        return Stepladder(self.play(), RUNGS)

    def read(self, dice: Faces) -> Caption:
        return Caption(msg("rung"), dice[0]) if self.game.climbed else nothing()

    def needs(self) -> Msg:
        return msg("needs", face=self.game.wanted())

    def story(self, seat: int) -> Text:
        return throws_taken(self.game.bursts, seat)
