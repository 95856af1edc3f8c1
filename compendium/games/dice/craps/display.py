"""The table of Craps."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.games.dice.craps.rules import FIELD, FIELD_TOTALS, POINT, Craps, true_odds
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import picture_step, stills
from compendium.games.dice.display.shooting import shooting_legend
from compendium.games.dice.display.stakes import StakesDisplay
from compendium.games.dice.rules import ROLLED, SCORED
from compendium.games.dice.rules.shooting import CRAPS, NATURALS
from compendium.games.dice.rules.stakes import MAIN, Stakes
from compendium.layout import Point, Sheet
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Band:
    """The part of the cloth for one bet."""

    title: Text
    winners: Sequence[int]
    """A point that is not set yet is 0."""
    losers: Sequence[int]


@dataclass(frozen=True)
class CrapsCloth(Illustration):
    """The Craps layout on green cloth: the postilion's boxes, and a band for each bet."""

    point: int
    bands: Sequence[Band]
    asked: int
    """The place among the bands of the bet that is being asked for."""


class CrapsDisplay(StakesDisplay[Craps]):
    legend = ((5, 6), (6, 6))
    pictures = stills(legend, "stake 5, stake 2, throw, stake 2, stake 1", tile_top=-6, dice=[4, 5]).under(
        "side-bets",
        "off",
        {3: picture_step("stake 5, stake 2, throw", options={"side-bets": "off"}, dice=[4, 5])},
    )
    rests = {ROLLED: 250, SCORED: 800}

    @property
    def stakes(self) -> Stakes:
        return self.game.stakes

    def bets(self) -> list[str]:
        return [MAIN] if self.game.options.side_bets == "off" else [MAIN, POINT, FIELD]

    def place_of(self, bet: str, seat: int) -> Point:
        across, _ = super().place_of(bet, seat)
        down = 198 + 112 * self.bets().index(bet) if len(self.bets()) > 1 else 370
        return across, down

    def band(self, bet: str) -> Band:
        title = msg(f"band.{bet}")
        point = self.game.shooting.point
        if bet == FIELD:
            return Band(title, FIELD_TOTALS, ())
        return Band(title, (point,), (7,)) if point or bet == POINT else Band(title, NATURALS, CRAPS)

    def illustration(self) -> CrapsCloth:
        bands = [self.band(bet) for bet in self.bets()]
        return CrapsCloth(self.play(), self.game.shooting.point, bands, self.bets().index(self.stakes.bet))

    def legend_sheet(self) -> Sheet:
        return shooting_legend(2, self.game.shooting.point, self.game.shooting.verdict)

    def needs(self) -> Msg:
        point = self.game.shooting.point
        if self.stakes.bet == FIELD:
            return msg("needs.field")
        if point and self.stakes.bet == POINT:
            return msg("needs.odds", pays=[true_odds(point, stake) for stake in self.stakes.amounts])
        return msg("needs.point", n=point) if point else msg("needs.natural")

    def account(self) -> Sheet:
        return replace(super().account(), title=msg("score-sheet"))
