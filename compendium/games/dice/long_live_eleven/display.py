"""The table of Long Live Eleven."""

from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, added_up, stills
from compendium.games.dice.display.purses import PotDisplay
from compendium.games.dice.long_live_eleven.rules import LongLiveEleven
from compendium.games.dice.rules import ROUND_ENDED, TURN_ENDED, Faces


@dataclass(frozen=True)
class FestiveHall(Illustration):
    """A festive hall with a big 11 over the heap of tokens, and a cheer when it is swept away."""

    pot: int
    swept: bool


class LongLiveElevenDisplay(PotDisplay[LongLiveEleven]):
    legend = ((3, 4), (5, 6), (6, 6))
    pictures = stills(legend, 7, tile_top=50, dice=[3, 4, 1, 2, 2, 2, 6, 6, 1, 4, 2, 3, 4, 4])
    pot_at = PANEL.at(0.5, 0.55)
    rests = {TURN_ENDED: 450, ROUND_ENDED: 1300}

    def illustration(self) -> FestiveHall:
        return FestiveHall(self.play(), self.game.pot.tokens, self.game.pot_taken)

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row={11: 2, 12: 3}.get(sum(dice), 1))
