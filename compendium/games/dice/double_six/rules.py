"""Double Six: all add three dice to one total, and whoever takes it to 66 loses."""

from compendium.engine import Stage
from compendium.games.dice.rules.knockouts import CommonSum
from compendium.games.dice.rules.repeated import RepeatedGame, RepeatedOptions

TOO_FAR = 66


class DoubleSixOptions(RepeatedOptions):
    knockout: bool


class DoubleSix(RepeatedGame):
    options: DoubleSixOptions
    dice_count = 3
    keeps_score = False
    takes_position = False
    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        self.common = CommonSum(self)

    def clear_table(self) -> None:
        super().clear_table()
        self.common = CommonSum(self)

    def begin(self) -> Stage:
        yield from self.throw(3)
        survived = yield from self.common.add_throw(TOO_FAR)
        if survived:
            return self.begin
        if not self.options.knockout or self.common.is_decided():
            return self.finish()
        self.common.begin_afresh()
        return self.begin

    def next_opener(self) -> int:
        """The dice go on round the table, so that they come to everyone."""
        return self.left_of(self.turn)

    def rounds_played(self) -> int:
        return len(self.common.out)

    def game_merits(self) -> list[float]:
        return self.common.merits()
