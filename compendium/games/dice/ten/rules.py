"""Ten: all stake against one banker, and win if three dice stay under ten."""

from compendium.engine import Next, Stage
from compendium.games.dice.rules import SCORED, DiceGame, RoundsOptions
from compendium.games.dice.rules.purses import VOID_STAKES, Purses
from compendium.games.dice.rules.stakes import MAIN, Stakes
from compendium.message import msg


class TenOptions(RoundsOptions):
    payout: int
    bank_wins_from: int


class Ten(DiceGame):
    options: TenOptions
    dice_count = 3
    void_remark = VOID_STAKES

    def prepare(self) -> None:
        super().prepare()
        self.purses = Purses(self)
        self.stakes = Stakes(self.purses, amounts=(1, 2, 3))

    def tokens(self) -> int:
        return self.purses.total() + self.stakes.total()

    def begin(self) -> Stage:
        self.stakes.banker = self.turn
        if self.is_broken():
            return self.finish()
        if not self.points[self.turn]:
            return self.move_on
        for seat in self.others(self.turn):
            yield from self.stakes.place(seat, msg("ask.stake"))
        total = yield from self.throw_total(3)
        self.stakes.settle(
            {MAIN: lambda stake: stake * self.options.payout}, total < self.options.bank_wins_from
        )
        yield SCORED
        return self.move_on

    def move_on(self) -> Next:
        self.next_coup()
        return self.finish() if self.round > self.rounds else self.begin

    def next_coup(self) -> None:
        """The bank stays where it is."""
        self.round += 1

    def is_broken(self) -> bool:
        return not self.points[self.turn] or not self.purses.solvent(self.others(self.turn))
