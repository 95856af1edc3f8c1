"""Craps: the shooter throws for a point against the bank, and others may stake on it."""

from typing import Literal

from compendium.engine import Next, Stage
from compendium.games.dice.rules import SCORED, DiceGame, RoundsOptions
from compendium.games.dice.rules.purses import VOID_STAKES, Purses
from compendium.games.dice.rules.shooting import Shooting
from compendium.games.dice.rules.stakes import MAIN, Stakes
from compendium.message import msg

POINT = "point"
FIELD = "field"
FIELD_TOTALS = (2, 3, 4, 9, 10, 11, 12)


class CrapsOptions(RoundsOptions):
    side_bets: Literal["shooter", "everyone", "off"]


def ways(total: int) -> int:
    """Of the 36 throws of two dice."""
    return 6 - abs(7 - total)


def true_odds(point: int, stake: int) -> int:
    return stake * ways(7) // ways(point)


class Craps(DiceGame):
    options: CrapsOptions
    dice_count = 2
    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self)
        self.stakes = Stakes(self.purses)
        self.shooting = Shooting(self)

    def tokens(self) -> int:
        return self.purses.total() + self.stakes.total()

    def begin(self) -> Next:
        bankers = self.purses.solvent(self.others(self.turn))
        if not self.points[self.turn] or not bankers:
            return self.end_turn
        self.stakes.banker = bankers[-1]
        return self.first_throw

    def punters(self) -> list[int]:
        return [seat for seat in self.round_from(self.turn) if seat != self.stakes.banker]

    def side_bettors(self) -> list[int]:
        if self.options.side_bets == "everyone":
            return self.punters()
        return [self.turn] if self.options.side_bets == "shooter" else []

    def first_throw(self) -> Stage:
        if self.stakes.banker is None or not self.points[self.stakes.banker]:
            return self.end_turn
        for seat in self.punters():
            yield from self.stakes.place(seat, msg("ask.main"), may_pass=seat != self.turn)
        yield from self.throw(2)
        self.shooting.judge_first_throw()
        return self.throw_for_point if self.shooting.point else self.settle

    def throw_for_point(self) -> Stage:
        point = self.shooting.point
        for seat in self.side_bettors():
            yield from self.stakes.place(seat, msg("ask.point", n=point), POINT, may_pass=True)
            yield from self.stakes.place(seat, msg("ask.field"), FIELD, may_pass=True)
        self.stakes.bet = MAIN
        yield self.ask_to_throw(msg("ask.for-point", n=point))
        total = yield from self.shooting.throw_again()
        field_pays = 2 if total in (2, 12) else 1
        self.stakes.settle({FIELD: lambda stake: stake * field_pays}, won=total in FIELD_TOTALS)
        yield from self.shooting.throw_until_decided()
        return self.settle

    def settle(self) -> Stage:
        won = self.shooting.has_won
        point = self.shooting.point
        self.stakes.settle({MAIN: lambda stake: stake, POINT: lambda stake: true_odds(point, stake)}, won)
        yield SCORED
        if point:
            self.shooting = Shooting(self)
        return self.first_throw if won else self.end_turn
