"""Around Seven, Ten and Dozen: one throw decides between the banker and everyone else."""

from collections.abc import Mapping
from math import cos, pi, sin
from typing import Any

from compendium.engine import Ask, Beat, Next, Stage
from compendium.games.dice.pictured import stills
from compendium.games.dice.stakes import MAIN, StakeGame
from compendium.layout import Point
from compendium.message import Msg, msg

UNDER, OVER = "under", "over"


class AroundSeven(StakeGame):
    figure, count = "seven_cloth", 2
    legend = ((1, 3), (3, 4), (5, 6))
    pictures = stills(legend, "stake 2, over, throw, stake 5, under", tile_top=10, dice=[5, 4])

    def prepare(self) -> None:
        super().prepare()
        self.wager, self.call = 0, ""

    def begin(self) -> Stage:
        seat = self.turn
        if not self.points[seat]:
            return self.end_turn
        self.banker, self.wager, self.call = seat, 0, ""
        self.wager = yield from self.choose_stake(seat, msg("ask.stake"))
        self.call = yield Ask(seat, [UNDER, OVER], msg("ask.call"))
        self.tell(f"calls.{self.call}", seat, n=self.wager)
        total = sum((yield from self.throw(2, msg("ask.throw"))))
        while total == 7:
            self.show_total(2)
            self.wager *= 2
            self.tell("doubles", seat, n=self.wager)
            yield Beat(700)
            total = sum((yield from self.roll(2)))
        self.show_total(1 if total < 7 else 3)
        before = self.points[seat]
        if right := (total < 7) == (self.call == UNDER):
            for other in self.others(seat):
                self.pay(other, seat, self.wager)
        else:
            self.pay_round(seat, dict.fromkeys(self.others(seat), self.wager))
        self.tell(
            "wins-call" if right else "loses-call", seat, total=total, n=abs(self.points[seat] - before)
        )
        yield Beat(400)
        return self.end_turn

    def state(self) -> Mapping[str, Any]:
        return {"wager": self.wager, "side": {UNDER: -1, OVER: 1}.get(self.call, 0)}


class Ten(StakeGame):
    figure, count, menu = "bank", 3, (1, 2, 3)
    legend = ((4, 3, 2), (6, 4, 2))
    pictures = stills(legend, "stake 1, stake 2, throw, stake 3, stake 2", tile_top=34, dice=[4, 3, 2])

    @property
    def line(self) -> int:
        return int(self.options["bank-wins-from"])

    @property
    def payout(self) -> int:
        return int(self.options["payout"])

    def begin(self) -> Stage:
        self.banker = self.turn
        if self.is_broken():
            return self.finish()
        if not self.points[self.turn]:
            return self.move_on
        for seat in self.others(self.turn):
            yield from self.place_stake(seat, msg("ask.stake"))
        total = sum((yield from self.throw(3, msg("ask.throw"))))
        self.show_total(1 if total < self.line else 2)
        self.settle({MAIN: lambda stake: stake * self.payout}, won=total < self.line)
        yield Beat(700)
        return self.move_on

    def is_broken(self) -> bool:
        return not self.points[self.turn] or not self.solvent(self.others(self.turn))

    def pass_turn(self) -> None:
        self.round += 1

    def move_on(self) -> Next:
        self.pass_turn()
        return self.finish() if self.round > self.rounds else self.begin

    def place_of(self, bet: str, seat: int) -> Point:
        place = (seat - self.starter - 1) % self.players
        return 256 + (place - (self.players - 2) / 2) * min(130, 490 / (self.players - 1)), 422

    def needs(self) -> Msg:
        return msg("needs.line", top=self.line - 1, n=self.payout)

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "line": self.line}


class Dozen(Ten):
    figure, chip_size = "round_table", 30
    pictures = stills(
        Ten.legend,
        "stake 1, stake 2, stake 3, throw, stake 3, stake 2",
        players=4,
        tile_top=84,
        dice=[6, 3, 1],
    )

    def is_broken(self) -> bool:
        return len(self.solvent(range(self.players))) < 2

    def pass_turn(self) -> None:
        StakeGame.pass_turn(self)

    def place_of(self, bet: str, seat: int) -> Point:
        angle = 2 * pi * seat / self.players
        return 256 - 112 * cos(angle), 322 - 42 * sin(angle)
