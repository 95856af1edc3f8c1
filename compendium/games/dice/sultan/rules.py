"""Sultan: whoever throws a 6 rules, and orders the number that the others must throw."""

from typing import Literal, NamedTuple

from compendium.engine import Ask, Moment, Stage, Step
from compendium.games.dice.rules import TURN_ENDED, RoundsOptions
from compendium.games.dice.rules.purses import TokenGame
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg

CROWNING = 6
MISSED_THE_THRONE = Moment("missed the throne")
TOOK_THE_THRONE = Moment("took the throne")


class SultanOptions(RoundsOptions):
    order: Literal["chosen", "thrown"]


class Payment(NamedTuple):
    kind: Literal["reward", "tribute"]
    tokens: int


class Sultan(TokenGame):
    options: SultanOptions

    def prepare(self) -> None:
        super().prepare()
        self.sultan: int | None = None
        self.order = 0
        self.payment: Payment | None = None
        """The latest."""

    def begin(self) -> Stage:
        (face,) = yield from self.throw(1)
        if face == CROWNING:
            # The rounds begin on the first sultan's left, and so has this one, all but its last turn.
            self.starter = self.left_of(self.turn)
            self.round = 0
            return self.crown
        self.tell("throws", self.turn, dice=self.dice)
        yield MISSED_THE_THRONE
        self.turn = self.left_of(self.turn)
        return self.begin

    def crown(self) -> Stage:
        self.sultan = self.turn
        self.order = 0
        self.tell("crowned", self.turn)
        is_last_turn = self.round >= self.rounds and self.left_of(self.turn) == self.starter
        if not is_last_turn:
            self.order = yield from self.give_order()
            self.tell("orders", self.turn, n=self.order)
        return self.next_subject

    def give_order(self) -> Step[int]:
        if self.options.order == "thrown":
            return (yield from self.throw_total(1, msg("ask.throw-order")))
        move = yield Ask(self.turn, [f"order {face}" for face in range(1, 7)], msg("ask.order"))
        return number_in(move)

    def next_subject(self) -> Stage:
        yield TURN_ENDED
        self.pass_turn_over([self.sultan])
        return self.finish() if self.round > self.rounds else self.obey

    def obey(self) -> Stage:
        seat = self.turn
        assert self.sultan is not None
        (face,) = yield from self.throw(1)
        if face == self.order:
            self.payment = Payment("reward", self.purses.pay(self.sultan, seat, face))
            self.tell("rewarded", seat, face=face, n=self.payment.tokens)
        else:
            self.payment = Payment("tribute", self.purses.pay(seat, self.sultan, 1))
            self.tell("pays-tribute", seat, face=face, n=self.payment.tokens)
        if face != CROWNING:
            return self.next_subject
        yield TOOK_THE_THRONE
        return self.crown
