"""Macao: stay under 10 for longest, and take the pot."""

from collections.abc import Sequence
from typing import Any, Literal

from compendium.engine import THROW, Ask, Next, Stage
from compendium.games.dice.rules import ROUND_ENDED, STOP, TURN_ENDED, RoundsOptions
from compendium.games.dice.rules.purses import TokenGame
from compendium.message import msg

NINE = 9


class MacaoOptions(RoundsOptions):
    penalty: int
    style: Literal["leaflet", "one-die"]


class Macao(TokenGame):
    options: MacaoOptions
    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        self.one_die = self.options.style == "one-die"
        self.dice_count = 1 if self.one_die else 3
        self.totals = [0] * self.players
        """Each seat's latest throw, or with one die its sum. A seat above nine is out."""
        self.reached = 0
        """The total that the open dice made."""
        self.went_out: list[int] = []
        """The seats that have left this deal, in order."""

    def still_in(self) -> list[int]:
        return [seat for seat in self.round_from(self.turn) if self.totals[seat] <= NINE]

    def begin(self) -> Next:
        self.starter = self.turn
        self.totals = [0] * self.players
        self.went_out = []
        if not self.one_die:
            return self.take_turn
        self.pot.ante(self.options.penalty)
        return self.add_up

    def take_turn(self) -> Stage:
        total = yield from self.throw_total(3)
        self.totals[self.turn] = self.reached = total
        if total > NINE:
            self.pot.charge_thrower(self.options.penalty)
            self.went_out.append(self.turn)
        elif total == NINE and self.pot.tokens:
            self.pot.give_to_thrower()
        else:
            self.tell("throws-total", self.turn, n=total)
        yield TURN_ENDED
        self.turn = next(seat for seat in self.still_in() if seat != self.turn)
        if len(self.still_in()) > 1:
            return self.take_turn
        self.pot.split([self.turn])
        return self.finish(self.turn) if self.rounds == 1 else self.end_deal

    def add_up(self) -> Stage:
        """A turn with one die."""
        seat = self.turn
        before = self.totals[seat]
        prompt = msg("ask.more", n=before) if before else msg("ask.throw")
        move = yield Ask(seat, [THROW, STOP] if before else [THROW], prompt)
        if move == THROW:
            (face,) = yield from self.roll(1)
            self.totals[seat] = self.reached = before + face
            if self.reached < NINE:
                return self.add_up
        self.tell("stands" if self.totals[seat] <= NINE else "bust", seat, n=self.totals[seat])
        yield TURN_ENDED
        self.turn = self.left_of(seat)
        return self.share_pot if self.turn == self.starter else self.add_up

    def share_pot(self) -> Next:
        best = max((self.totals[seat] for seat in self.still_in()), default=0)
        self.pot.split([seat for seat in self.still_in() if self.totals[seat] == best])
        self.turn = self.left_of(self.starter)
        return self.end_deal

    def end_deal(self) -> Stage:
        yield ROUND_ENDED
        self.round += 1
        return self.finish() if self.round > self.rounds else self.begin

    def merits(self) -> Sequence[Any]:
        """A single deal is a knock-out, whatever the tokens."""
        if self.rounds > 1 or self.one_die:
            return super().merits()
        order = self.went_out
        return [order.index(seat) if seat in order else self.players for seat in range(self.players)]
