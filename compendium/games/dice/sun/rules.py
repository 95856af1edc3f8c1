"""Sun: light all eleven totals, and be paid for the sevens."""

from typing import Any, Literal

import msgspec

from compendium.engine import Moment, Next, Stage, read_position
from compendium.games.dice.rules import DiceOptions
from compendium.games.dice.rules.purses import TokenGame, shared_out
from compendium.games.dice.rules.throws import TOTALS

PAY_FOR_A_SEVEN = 10
ALL_LIT = Moment("all lit")


class SunOptions(DiceOptions):
    open_numbers: Literal["finisher-pays", "finisher-collects"]


class Sky(msgspec.Struct, forbid_unknown_fields=True):
    """A given position, from the second round on; seat 0 throws."""

    open: list[list[int]]
    strokes: list[int]


class Sun(TokenGame):
    options: SunOptions
    dice_count = 2

    def prepare(self) -> None:
        super().prepare()
        self.open = [set(TOTALS) for _ in range(self.players)]
        self.strokes = [0] * self.players
        """One for each seven."""
        self.was_open = False
        """The total of the latest throw."""

    def arrange(self, position: Any) -> Next:
        sky = read_position(position, Sky)
        self.open = [set(row) for row in sky.open]
        self.strokes = sky.strokes
        self.round = 2
        for_each_seat = len(self.open) == len(self.strokes) == self.players
        if not for_each_seat or not all(row and row <= TOTALS for row in self.open) or min(self.strokes) < 0:
            raise ValueError("the position is each seat's open totals, from 2 to 12, and its strokes")
        return self.begin

    def begin(self) -> Stage:
        seat = self.turn
        total = yield from self.throw_total(2)
        self.was_open = total in self.open[seat]
        self.open[seat].discard(total)
        if total == 7:
            self.strokes[seat] += 1
            self.tell("stroke", seat, n=total)
        else:
            self.tell("lights" if self.was_open else "has-it", seat, n=total)
        if not self.open[seat]:
            return self.settle
        throws_again = self.round > 1 and (self.was_open or total == 7)
        return self.begin if throws_again else self.end_turn

    def settle(self) -> Stage:
        seat = self.turn
        yield ALL_LIT
        unlit = {other: len(self.open[other]) for other in self.others(seat)}
        if self.options.open_numbers == "finisher-pays":
            self.purses.pay_each(seat, unlit)
        else:
            self.purses.collect_from_each(seat, unlit)
        held = {other: self.points[other] for other in self.others(seat)}
        shares = shared_out(PAY_FOR_A_SEVEN * self.strokes[seat], held)
        self.tell("sevens", seat, n=self.purses.collect_from_each(seat, shares))
        return self.finish()
