"""Seesaw: seven throws each, added and taken away, and whoever is below zero falls off."""

from typing import Literal

from compendium.engine import Moment, Stage
from compendium.games.dice.rules.bursts import SignedSums
from compendium.games.dice.rules.repeated import RepeatedGame, RepeatedOptions

SIGNS = (1, 1, -1, 1, -1, 1, -1)
ALL_FELL = Moment("all fell")


class SeesawOptions(RepeatedOptions):
    minus: Literal["at-once", "at-end"]


class Seesaw(RepeatedGame):
    options: SeesawOptions
    rounds = 1

    def prepare(self) -> None:
        super().prepare()
        self.sums = SignedSums(self, SIGNS)

    def begin(self) -> Stage:
        yield from self.sums.add_up(stop_below_zero=self.options.minus == "at-once")
        if self.points[self.turn] < 0:
            self.tell("falls", self.turn)
        all_have_thrown = self.left_of(self.turn) == self.starter
        return self.play_again if all_have_thrown and max(self.points) < 0 else self.end_turn

    def play_again(self) -> Stage:
        self.tell("all-out")
        yield ALL_FELL
        self.turn = self.starter
        self.clear_points()
        self.sums.clear()
        return self.begin

    def clear_table(self) -> None:
        super().clear_table()
        self.sums.clear()
