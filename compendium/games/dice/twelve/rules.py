"""Twelve: flip down every total from 2 to 12."""

from collections.abc import Mapping
from typing import Any, Literal

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.craps.rules import Craps
from compendium.games.dice.rules import ROLLED, DiceOptions
from compendium.games.dice.rules.purses import TokenGame
from compendium.games.dice.rules.throws import TOTALS


class TwelveOptions(DiceOptions):
    finisher: Literal["collects", "pays"]
    variant: Literal["cross-out", "banker"]


class Twelve(TokenGame):
    options: TwelveOptions
    dice_count = 2

    def __new__(cls, players: int = 0, options: Mapping[str, str] | None = None, revision: int = 0) -> Any:
        """The variant with a banker is Craps without its side bets. Unpickling gives no arguments."""
        if options and options["variant"] == "banker":
            return Craps(players, {"first": options["first"], "side-bets": "off", "rounds": "2"}, revision)
        return super().__new__(cls)

    def prepare(self) -> None:
        super().prepare()
        self.open = [set(TOTALS) for _ in range(self.players)]
        self.flipped = False
        """With the latest throw."""

    def arrange(self, position: Any) -> Next:
        """The position is each seat's open totals; seat 0 throws."""
        self.open = [set(row) for row in read_position(position, list[list[int]])]
        if len(self.open) != self.players or not all(row and row <= TOTALS for row in self.open):
            raise ValueError("the position is each seat's open totals, from 2 to 12")
        return self.begin

    def begin(self) -> Stage:
        row = self.open[self.turn]
        total = yield from self.throw_total(2)
        while total in row:
            row.remove(total)
            self.flipped = True
            self.tell("flips", self.turn, n=total)
            yield ROLLED
            if not row:
                return self.settle
            total = yield from self.roll_total(2)
        self.flipped = False
        self.tell("has-it", self.turn, n=total)
        return self.end_turn

    def settle(self) -> Next:
        seat = self.turn
        still_open = {other: len(self.open[other]) for other in self.others(seat)}
        if self.options.finisher == "pays":
            tokens = self.purses.pay_each(seat, still_open)
        else:
            tokens = self.purses.collect_from_each(seat, still_open)
        self.tell(f"finisher.{self.options.finisher}", seat, n=tokens)
        return self.finish()
