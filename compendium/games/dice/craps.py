"""Craps: the shooter throws for a point against the bank, and others may stake on it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from compendium.engine import Beat, Next, Stage
from compendium.games.dice.legends import Key, with_legend
from compendium.games.dice.pictured import stills
from compendium.games.dice.stakes import MAIN, StakeGame, throws_for
from compendium.layout import Layout, Point, Sheet, Sight
from compendium.message import Msg, msg

POINT, FIELD = "point", "field"
NATURALS, CRAPS = (7, 11), (2, 3, 12)
FIELD_TOTALS = (2, 3, 4, 9, 10, 11, 12)


def ways(total: int) -> int:
    """Of the 36 throws of two dice."""
    return 6 - abs(7 - total)


def true_odds(point: int, stake: int) -> int:
    return stake * ways(7) // ways(point)


class Craps(StakeGame):
    figure, count, chip_size = "craps_cloth", 2, 40
    legend = ((5, 6), (6, 6))
    pictures = stills(legend, "stake 5, stake 2, throw, stake 2, stake 1", tile_top=-6, dice=[4, 5])

    def prepare(self) -> None:
        super().prepare()
        self.point = 0

    def begin(self) -> Next:
        bankers = self.solvent(self.others(self.turn))
        if not self.points[self.turn] or not bankers:
            return self.end_turn
        self.banker = bankers[-1]
        return self.first_throw

    def punters(self) -> list[int]:
        return [seat for seat in self.round_from(self.turn) if seat != self.banker]

    def first_throw(self) -> Stage:
        shooter = self.turn
        if self.banker is None or not self.points[self.banker]:
            return self.end_turn
        for seat in self.punters():
            yield from self.place_stake(seat, msg("ask.main"), may_pass=seat != shooter)
        total = sum((yield from self.throw(2, msg("ask.throw"))))
        self.show_total(1 if total in NATURALS else 2 if total in CRAPS else 0)
        if total in NATURALS + CRAPS:
            return (yield from self.decide(total in NATURALS))
        self.point = total
        self.tell("has-point", shooter, n=total)
        return self.throw_for_point

    def throw_for_point(self) -> Stage:
        bettors = {"shooter": [self.turn], "everyone": self.punters(), "off": []}[self.options["side-bets"]]
        for seat in bettors:
            yield from self.place_stake(seat, msg("ask.point", n=self.point), POINT, may_pass=True)
            yield from self.place_stake(seat, msg("ask.field"), FIELD, may_pass=True)
        self.bet = MAIN
        yield self.ask_to_throw(msg("ask.for-point", n=self.point))
        won = yield from throws_for(self, self.point, self.settle_field)
        return (yield from self.decide(won))

    def settle_field(self, total: int) -> None:
        self.settle({FIELD: lambda stake: stake * (2 if total in (2, 12) else 1)}, total in FIELD_TOTALS)

    def decide(self, won: bool) -> Stage:
        self.settle({MAIN: lambda stake: stake, POINT: lambda stake: true_odds(self.point, stake)}, won)
        yield Beat(800)
        if self.point:
            self.point = self.lit = 0
        return self.first_throw if won else self.end_turn

    def bands(self) -> list[str]:
        return [MAIN] if self.options["side-bets"] == "off" else [MAIN, POINT, FIELD]

    def place_of(self, bet: str, seat: int) -> Point:
        down = 198 + 112 * self.bands().index(bet) if len(self.bands()) > 1 else 370
        return super().place_of(bet, seat)[0], down

    def needs(self) -> Msg:
        if self.bet == FIELD:
            return msg("needs.field")
        if self.point and self.bet == POINT:
            return msg("needs.odds", pays=[true_odds(self.point, stake) for stake in self.menu])
        return msg("needs.point", n=self.point) if self.point else msg("needs.natural")

    def state(self) -> Mapping[str, Any]:
        titles = [msg(f"band.{bet}") for bet in self.bands()]
        winners = [(self.point,) if self.point else NATURALS, (self.point,), FIELD_TOTALS]
        losers = [(7,) if self.point else CRAPS, (7,), ()]
        asked = self.bands().index(self.bet)
        return {"point": self.point, "titles": titles, "winners": winners, "losers": losers, "asked": asked}

    def scene(self, sight: Sight) -> Layout:
        return with_legend(super().scene(sight), *point_legend(self.point, 2), self.lit)

    def account(self) -> Sheet:
        return replace(super().account(), title=msg("score-sheet"))


def point_legend(point: int, dice: int) -> tuple[Msg, list[Key]]:
    wins, loses = msg("key.wins"), msg("key.loses")
    if point:
        return msg("key.title"), [(point, wins), (7, loses), ("…", msg("key.again"))]
    opening: list[Key] = [("7, 11", wins), ("2, 3, 12", loses)] if dice == 2 else [(7, wins)]
    return msg("key.first"), [*opening, ("…", msg("key.point"))]
