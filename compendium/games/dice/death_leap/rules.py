"""Leap of Death: all add one die or two to one total, and whoever takes it past the limit loses."""

from typing import Literal

from compendium.engine import Ask, Stage
from compendium.games.dice.rules.knockouts import CommonSum
from compendium.games.dice.rules.repeated import RepeatedGame, RepeatedOptions
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg

LIMITS = range(30, 51)


class DeathLeapOptions(RepeatedOptions):
    ending: Literal["one-leap", "knockout"]
    exact: Literal["safe", "loses"]


class DeathLeap(RepeatedGame):
    options: DeathLeapOptions
    dice_count = 2
    keeps_score = False
    takes_position = False
    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        self.common = CommonSum(self)
        self.limit = 0
        """0 until it is named."""

    def clear_table(self) -> None:
        super().clear_table()
        self.common = CommonSum(self)

    @property
    def last_safe(self) -> int:
        return self.limit if self.options.exact == "safe" else self.limit - 1

    def begin(self) -> Stage:
        self.limit = 0
        move = yield Ask(self.turn, [f"limit {limit}" for limit in LIMITS], msg("ask.limit"))
        self.limit = number_in(move)
        self.tell("names", self.turn, n=self.limit)
        return self.take_turn

    def take_turn(self) -> Stage:
        move = yield Ask(self.turn, ["throw 1", "throw 2"], msg("ask.dice"))
        yield from self.roll(number_in(move))
        survived = yield from self.common.add_throw(too_far=self.last_safe + 1)
        if survived:
            return self.take_turn
        if self.options.ending == "one-leap" or self.common.is_decided():
            return self.finish()
        self.common.begin_afresh()
        return self.begin

    def next_opener(self) -> int:
        return self.left_of(self.turn)

    def rounds_played(self) -> int:
        return len(self.common.out)

    def game_merits(self) -> list[float]:
        return self.common.merits()
