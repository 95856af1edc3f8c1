"""Flea: a die that is flicked onto the table scores its face, in a race to 50."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.rules import SCORED, DiceGame
from compendium.games.dice.rules.flicks import Flicking, FlickOptions

ON_THE_TABLE = range(25, 86)
BITE = 10


class Flea(DiceGame):
    options: FlickOptions
    target = 50
    bites: tuple[int, ...] = ()
    """The scores on which a seat is bitten, and goes back."""

    def prepare(self) -> None:
        super().prepare()
        self.flicking = Flicking(self)
        self.outcome: Literal["short", "long", "lands", "bitten"] | None = None
        """Of the latest flick."""

    def begin(self) -> Stage:
        flick = yield from self.flicking.flick()
        self.flicking.lying = [flick]
        yield from self.let_dice_land()
        if flick.distance not in ON_THE_TABLE:
            self.outcome = "short" if flick.distance < ON_THE_TABLE.start else "long"
            self.tell(f"misses.{self.outcome}", self.turn)
            return self.end_turn
        self.outcome = "lands"
        self.gain(self.turn, flick.face)
        self.tell("lands", self.turn, n=flick.face)
        if self.points[self.turn] in self.bites:
            yield SCORED
            self.outcome = "bitten"
            self.gain(self.turn, -BITE)
            self.tell("bitten", self.turn)
        return self.end_turn
