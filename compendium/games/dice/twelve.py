"""Twelve: flip down every total from 2 to 12."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import Beat, Next, Stage, read_position
from compendium.games.dice.craps import Craps
from compendium.games.dice.pictured import stills
from compendium.games.dice.purses import TokenGame
from compendium.games.dice.sun import TOTALS
from compendium.layout import Part
from compendium.message import Msg, msg


class Twelve(TokenGame):
    figure, count, tumble = "flaps", 2, 520
    legend = ((3, 4), (5, 2))
    pictures = stills(legend, 4, tile_top=0, seed=4)

    def __new__(cls, players: int = 0, options: Mapping[str, str] | None = None, revision: int = 0) -> Any:
        """The variant with a banker is Craps without its side bets. Unpickling gives no arguments."""
        if options and options["variant"] == "banker":
            return Craps(players, {**options, "side-bets": "off", "rounds": "2"}, revision)
        return super().__new__(cls)

    def prepare(self) -> None:
        super().prepare()
        self.open = [set(TOTALS) for _ in range(self.players)]

    def arrange(self, position: Any) -> Next:
        """The position is each seat's open totals; seat 0 throws."""
        self.open = [set(row) for row in read_position(position, list[list[int]])]
        if len(self.open) != self.players or not all(row and row <= TOTALS for row in self.open):
            raise ValueError("the position is each seat's open totals, from 2 to 12")
        return self.begin

    def begin(self) -> Stage:
        seat, row = self.turn, self.open[self.turn]
        total = sum((yield from self.throw(2, msg("ask.throw"))))
        while total in row:
            self.show_total(1)
            row.remove(total)
            self.tell("flips", seat, n=total)
            yield Beat(350)
            if not row:
                return self.settle
            total = sum((yield from self.roll(2)))
        self.tell("has-it", seat, n=self.show_total(2))
        return self.end_turn

    def settle(self) -> Next:
        seat, owed = self.turn, {other: len(self.open[other]) for other in self.others(self.turn)}
        before = self.points[seat]
        if self.options["finisher"] == "pays":
            self.pay_round(seat, owed)
        else:
            for other, amount in owed.items():
                self.pay(other, seat, amount)
        self.tell(f"finisher.{self.options['finisher']}", seat, n=abs(self.points[seat] - before))
        return self.finish()

    def needs(self) -> Msg:
        return msg("needs", totals=sorted(self.open[self.turn]))

    def state(self) -> Mapping[str, Any]:
        return {"open": [sorted(row) for row in self.open]}

    def props(self) -> list[Part]:
        """No token moves before the end, so the flaps have the whole picture."""
        return []
