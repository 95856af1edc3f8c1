"""Around Seven: the banker calls under or over against everyone else, and a 7 doubles the wager."""

from compendium.engine import Ask, Stage
from compendium.games.dice.rules import ROLLED, SCORED, DiceGame, RoundsOptions
from compendium.games.dice.rules.purses import VOID_STAKES, Purses
from compendium.games.dice.rules.stakes import Stakes
from compendium.message import msg

UNDER = "under"
OVER = "over"


class AroundSeven(DiceGame):
    options: RoundsOptions
    dice_count = 2
    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self)
        self.stakes = Stakes(self.purses)
        self.wager = 0
        self.call: str | None = None

    def tokens(self) -> int:
        return self.purses.total()

    def begin(self) -> Stage:
        seat = self.turn
        if not self.points[seat]:
            return self.end_turn
        self.stakes.banker = seat
        self.wager = 0
        self.call = None
        self.wager = yield from self.stakes.choose(seat, msg("ask.stake"))
        self.call = yield Ask(seat, [UNDER, OVER], msg("ask.call"))
        self.tell(f"calls.{self.call}", seat, n=self.wager)
        total = yield from self.throw_total(2)
        while total == 7:
            self.wager *= 2
            self.tell("doubles", seat, n=self.wager)
            yield ROLLED
            total = yield from self.roll_total(2)
        self.settle(total)
        yield SCORED
        return self.end_turn

    def settle(self, total: int) -> None:
        seat = self.turn
        wagers = dict.fromkeys(self.others(seat), self.wager)
        if self.call == (UNDER if total < 7 else OVER):
            self.tell("wins-call", seat, total=total, n=self.purses.collect_from_each(seat, wagers))
        else:
            self.tell("loses-call", seat, total=total, n=self.purses.pay_each(seat, wagers))
