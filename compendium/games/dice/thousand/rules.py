"""Thousand: three numbers of three digits that should add up to 1000."""

from collections.abc import Sequence
from itertools import permutations
from typing import Any, Literal

from compendium.engine import Ask, Stage
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.dice.rules.throws import as_number, number_in
from compendium.message import msg

GOAL = 1000


class ThousandOptions(DiceOptions):
    over: Literal["allowed", "loses"]


def numbers(dice: Sequence[int]) -> list[int]:
    return sorted(set(map(as_number, permutations(dice))))


class Thousand(DiceGame):
    options: ThousandOptions
    dice_count = 3
    rounds = 3
    lowest_wins = True

    def prepare(self) -> None:
        super().prepare()
        self.written = 0
        """The number of this turn, once it is written."""

    def begin(self) -> Stage:
        self.written = 0
        dice = yield from self.throw(3)
        moves = [f"write {number}" for number in numbers(dice)]
        move = moves[0]
        if len(moves) > 1:
            move = yield Ask(self.turn, moves, msg("ask.arrange"), lambda _: msg("why.digits"))
        self.written = number_in(move)
        self.gain(self.turn, self.written)
        self.tell("writes", self.turn, n=self.written, total=self.points[self.turn])
        return self.end_turn

    def has_lost(self, seat: int) -> bool:
        return self.options.over == "loses" and self.points[seat] > GOAL

    def scores(self) -> list[int]:
        return [abs(GOAL - total) for total in self.points]

    def merits(self) -> Sequence[Any]:
        return [(not self.has_lost(seat), -miss) for seat, miss in enumerate(self.scores())]

    def record_merit(self, seat: int) -> int | None:
        return None if self.has_lost(seat) else super().record_merit(seat)
