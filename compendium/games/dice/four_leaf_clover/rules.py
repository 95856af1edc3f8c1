"""Four-Leaf Clover: a low throw takes two tokens from the pool, and a high one gives each rival one."""

from compendium.engine import Stage
from compendium.games.dice.rules import TURN_ENDED
from compendium.games.dice.rules.repeated import RepeatedGame
from compendium.message import msg

POOL = 11
MIDDLE = 11
"""The total that is neither low nor high."""


class FourLeafClover(RepeatedGame):
    dice_count = 3
    takes_position = False

    def prepare(self) -> None:
        super().prepare()
        self.pool = POOL
        self.thrown_off = False
        """The open dice were thrown for the last token."""

    def clear_table(self) -> None:
        super().clear_table()
        self.pool = POOL
        self.thrown_off = False

    def tokens(self) -> int:
        return sum(self.points) + self.pool

    def take(self, seat: int, tokens: int) -> None:
        self.gain(seat, tokens)
        self.pool -= tokens

    def begin(self) -> Stage:
        total = yield from self.throw_total(3)
        if total < MIDDLE:
            self.tell("outcome.1", self.turn, n=total)
            self.take(self.turn, 2)
        elif total > MIDDLE:
            self.tell("outcome.2", self.turn, n=total)
            for seat in self.others(self.turn):
                self.take(seat, 1)
        else:
            self.tell("outcome.3", self.turn, n=total)
        yield TURN_ENDED
        self.pass_turn()
        return self.begin if self.pool > 1 else self.throw_off

    def throw_off(self) -> Stage:
        seats = self.round_from(self.turn)
        while len(seats) > 1:
            totals = {}
            for seat in seats:
                self.turn = seat
                totals[seat] = yield from self.throw_total(3, msg("ask.last-token"))
                self.thrown_off = True
                self.tell("throws-total", seat, n=totals[seat])
                yield TURN_ENDED
            seats = [seat for seat in seats if totals[seat] == max(totals.values())]
        self.take(seats[0], 1)
        self.tell("last-token", seats[0])
        return self.finish()
