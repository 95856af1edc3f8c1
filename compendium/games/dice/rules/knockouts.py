"""Games without a score, in which the longer a seat lasts, the higher it ranks."""

from math import inf
from typing import NamedTuple

from compendium.engine import Moment, Step
from compendium.games.dice.rules import SCORED, DiceGame

WENT_TOO_FAR = Moment("went too far")


class Exit(NamedTuple):
    """How a seat went out."""

    rounds_lasted: int
    total: int


class Knockout:
    def __init__(self, game: DiceGame) -> None:
        self.game = game
        self.out: dict[int, Exit] = {}

    def put_out(self, seat: int, total: int) -> None:
        self.out[seat] = Exit(self.game.rounds_played(), total)

    def still_in(self) -> list[int]:
        """From the starter on."""
        return [seat for seat in self.game.round_from(self.game.starter) if seat not in self.out]

    def is_decided(self) -> bool:
        return len(self.still_in()) == 1

    def merits(self) -> list[float]:
        return [
            self.out[seat].rounds_lasted if seat in self.out else inf for seat in range(self.game.players)
        ]


class CommonSum(Knockout):
    """All add to one total, and whoever takes it too far is out."""

    def __init__(self, game: DiceGame) -> None:
        super().__init__(game)
        self.total = 0
        self.reached = 0
        """What the latest throw brought the total to, even if it has since begun afresh."""

    def add_throw(self, too_far: int) -> Step[bool]:
        """Add the open dice. If the thrower survives that, which is True, the turn passes."""
        game = self.game
        self.total += sum(game.dice)
        self.reached = self.total
        game.tell("adds", game.turn, n=sum(game.dice), total=self.total)
        if self.total < too_far:
            yield SCORED
            game.pass_turn_over(self.out)
            return True
        self.put_out(game.turn, self.total)
        game.tell("loses", game.turn)
        yield WENT_TOO_FAR
        return False

    def begin_afresh(self) -> None:
        self.total = 0
        self.game.pass_turn_over(self.out)
