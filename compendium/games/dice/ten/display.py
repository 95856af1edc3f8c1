"""The table of Ten."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import Caption, added_up, stills
from compendium.games.dice.display.stakes import StakesDisplay
from compendium.games.dice.rules import SCORED, Faces
from compendium.games.dice.rules.stakes import MAIN, Stakes
from compendium.games.dice.ten.rules import Ten
from compendium.layout import Point
from compendium.message import Msg, msg


@dataclass(frozen=True)
class Banking(Illustration):
    banker: int | None
    places: Sequence[Point]
    """Where each seat's stake stands."""
    line: int
    """The total from which the bank wins."""


@dataclass(frozen=True)
class BankCounter(Banking):
    """A bank's counter with the banker behind it, the scale of totals, and a circle for each stake."""


class TenDisplay(StakesDisplay[Ten]):
    legend = ((4, 3, 2), (6, 4, 2))
    pictures = stills(legend, "stake 1, stake 2, throw, stake 3, stake 2", tile_top=34, dice=[4, 3, 2])
    rests = {SCORED: 700}
    picture: type[Banking] = BankCounter

    @property
    def stakes(self) -> Stakes:
        return self.game.stakes

    def place_of(self, bet: str, seat: int) -> Point:
        players = self.game.players
        place = (seat - self.game.starter - 1) % players
        return 256 + (place - (players - 2) / 2) * min(130, 490 / (players - 1)), 422

    def illustration(self) -> Banking:
        places = [self.place_of(MAIN, seat) for seat in range(self.game.players)]
        return self.picture(self.play(), self.stakes.banker, places, self.game.options.bank_wins_from)

    def read(self, dice: Faces) -> Caption:
        return added_up(dice, row=1 if sum(dice) < self.game.options.bank_wins_from else 2)

    def needs(self) -> Msg:
        return msg("needs.line", top=self.game.options.bank_wins_from - 1, n=self.game.options.payout)
