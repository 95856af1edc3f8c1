"""The table of Matches."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, IllustratedDisplay, stills
from compendium.games.dice.matches.rules import Matches
from compendium.games.dice.rules import TURN_ENDED, Faces
from compendium.message import Text, msg


@dataclass(frozen=True)
class Matchbox(Illustration):
    """Players round a table. Matches slide left, right, and into the box in the middle."""

    boxed: int
    sent: Sequence[tuple[int, int | None]]
    """The latest throw's matches: from whom, and to whom or to the box."""


class MatchesDisplay(IllustratedDisplay[Matches]):
    legend = ((6,), (2,), (1,))
    pictures = stills(legend, 9, players=4, tile_top=130, seed=2)
    unit = "unit.matches"
    rests = {TURN_ENDED: 450}

    def illustration(self) -> Matchbox:
        game = self.game
        return Matchbox(self.play(), game.boxed, [(game.thrower, to) for to in game.sent])

    def read(self, dice: Faces) -> Caption:
        return (
            Caption(msg("gives-away"), len(self.game.sent)) if self.game.sent else Caption(msg("keeps-all"))
        )

    def story(self, seat: int) -> Text:
        gains = self.game.gains[seat]
        return msg("got-and-gave", got=gains.count(1), gave=gains.count(-1))
