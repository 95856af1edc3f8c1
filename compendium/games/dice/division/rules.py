"""Division: a point if the third die divides the total of the first two."""

from compendium.engine import Stage, Throw
from compendium.games.dice.rules import ROLLED, SCORED, DiceGame


class Division(DiceGame):
    dice_count = 2
    target = 10

    def begin(self) -> Stage:
        pair = yield from self.throw(2)
        yield ROLLED
        (divisor,) = yield Throw(1, self.turn)
        self.lay_out([*pair, divisor])
        divides = sum(pair) % divisor == 0
        if divides:
            self.gain(self.turn, 1)
        self.tell("divides" if divides else "remainder", self.turn, total=sum(pair), by=divisor)
        yield SCORED
        return self.end_turn
