"""There and Back: a throw crosses out its number, or brings it back."""

from typing import Any

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.bursts import BurstOptions, Bursts
from compendium.games.dice.rules.throws import FACES


class ThereAndBack(DiceGame):
    options: BurstOptions
    target = len(FACES)

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)
        self.crossed: list[set[int]] = [set() for _ in range(self.players)]

    def arrange(self, position: Any) -> Next:
        """The position is the numbers that each seat has crossed out; seat 0 throws."""
        self.crossed = [set(row) for row in read_position(position, list[list[int]])]
        if not all(row <= FACES for row in self.crossed):
            raise ValueError("the numbers of a row are 1 to 6")
        return super().arrange([len(row) for row in self.crossed])

    def begin(self) -> Stage:
        yield from self.bursts.play(self.options.throws_per_turn, self.cross_out_or_restore)
        return self.end_turn

    def cross_out_or_restore(self, face: int) -> None:
        crossed = self.crossed[self.turn]
        if face in crossed:
            crossed.remove(face)
            self.gain(self.turn, -1)
        else:
            crossed.add(face)
            self.gain(self.turn, 1)
