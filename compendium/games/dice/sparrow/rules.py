"""Sparrow: a throw is grain for the neighbour, but a 1 is a sparrow that steals one."""

from typing import Literal, NamedTuple

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, DiceOptions

SPARROW = 1


class SparrowOptions(DiceOptions):
    rules: Literal["leaflet", "traditional"]


class Feeding(NamedTuple):
    thrower: int
    seat: int
    """Whose feeder changed."""
    grains: int


class Sparrow(DiceGame):
    options: SparrowOptions
    rounds = 6

    def prepare(self) -> None:
        super().prepare()
        self.traditional = self.options.rules == "traditional"
        self.lowest_wins = self.traditional
        self.latest: Feeding | None = None

    def neighbour(self) -> int:
        return self.left_of(self.turn) if self.traditional else self.right_of(self.turn)

    def begin(self) -> Stage:
        (face,) = yield from self.throw(1)
        steals = face == SPARROW
        seat = self.turn if steals and self.traditional else self.neighbour()
        self.latest = Feeding(self.turn, seat, -1 if steals else face)
        self.gain(seat, self.latest.grains)
        self.tell("steals" if steals else "feeds", self.turn, to=seat, n=face)
        return self.end_turn
