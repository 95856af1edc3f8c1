"""Ten out of Ten: whoever throws over ten is out, unless all do."""

from compendium.engine import Stage
from compendium.games.dice.rules import ROUND_SETTLED, TURN_ENDED
from compendium.games.dice.rules.knockouts import Knockout
from compendium.games.dice.rules.repeated import RepeatedGame

BAR = 10


class TenOutOfTen(RepeatedGame):
    """A seat's `points` are its total in the round under way."""

    dice_count = 3
    keeps_score = False
    takes_position = False

    def prepare(self) -> None:
        super().prepare()
        self.knockout = Knockout(self)

    def clear_table(self) -> None:
        super().clear_table()
        self.knockout = Knockout(self)

    def begin(self) -> Stage:
        seats = self.knockout.still_in()
        self.clear_points()
        for seat in seats:
            self.turn = seat
            self.points[seat] = yield from self.throw_total(3)
            self.tell("over" if self.points[seat] > BAR else "under", seat, n=self.points[seat])
            yield TURN_ENDED
        over = [seat for seat in seats if self.points[seat] > BAR]
        if over == seats:
            self.tell("all-over")
        else:
            for seat in over:
                self.knockout.put_out(seat, self.points[seat])
                self.tell("drops-out", seat)
        yield ROUND_SETTLED
        if self.knockout.is_decided():
            return self.finish()
        self.round += 1
        return self.begin

    def game_merits(self) -> list[float]:
        return self.knockout.merits()
