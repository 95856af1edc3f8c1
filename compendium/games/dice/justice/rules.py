"""Justice: the highest total of three throws gives up a token, and the first to have none wins."""

from compendium.engine import Moment, Stage
from compendium.games.dice.rules import ROUND_SETTLED, DiceGame, DiceOptions
from compendium.games.dice.rules.bursts import Bursts
from compendium.games.dice.rules.purses import Pot, Purses

ALL_THREW = Moment("all threw")


class JusticeOptions(DiceOptions):
    tokens: int


class Justice(DiceGame):
    """A seat's `points` are the tokens in its purse."""

    options: JusticeOptions
    lowest_wins = True

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)
        self.purses = Purses(self, self.options.tokens)
        self.pot = Pot(self.purses)

    def tokens(self) -> int:
        return self.purses.total() + self.pot.tokens

    def begin(self) -> Stage:
        yield from self.bursts.play(3)
        return self.settle if self.left_of(self.turn) == self.starter else self.end_turn

    def settle(self) -> Stage:
        yield ALL_THREW
        totals = [sum(faces) for faces in self.bursts.faces]
        for seat, total in enumerate(totals):
            if total == max(totals) and self.points[seat]:
                self.pot.collect(seat, 1)
                self.tell("pays", seat, n=total)
        if 0 in self.points:
            return self.finish()
        yield ROUND_SETTLED
        self.bursts.clear()
        return self.end_turn
