"""Twenty-One Aces: whoever throws the twenty-first 1 wins."""

from collections.abc import Sequence
from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.bursts import BurstOptions, Bursts


class TwentyOneAcesOptions(BurstOptions):
    count: Literal["own", "common"]


class TwentyOneAces(DiceGame):
    options: TwentyOneAcesOptions
    target = 21

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)
        self.common = self.options.count == "common"

    def begin(self) -> Stage:
        yield from self.bursts.play(self.options.throws_per_turn, self.count_ace)
        return self.end_turn

    def count_ace(self, face: int) -> None:
        if face == 1:
            self.gain(self.turn, 1)

    def aces(self, seat: int) -> int:
        """Those that count for the seat."""
        return sum(self.points) if self.common else self.points[seat]

    def has_won(self) -> bool:
        return self.aces(self.turn) >= self.target

    def scores(self) -> Sequence[int | None]:
        return [None] * self.players if self.common else self.points
