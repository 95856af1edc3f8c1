"""Marathon: every 1 is a kilometre, and from half-way there is a sprint."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces
from compendium.games.dice.rules.bursts import BurstOptions, Bursts

HALF_WAY = 21
SPRINT = range(HALF_WAY, 40)


class MarathonOptions(BurstOptions):
    sprint: Literal["everyone", "first-only"]


class Marathon(DiceGame):
    options: MarathonOptions
    target = 42

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)
        self.first_half_way: int | None = None

    def begin(self) -> Stage:
        yield from self.bursts.play(self.allowance(), self.advance, self.may_throw_on)
        return self.end_turn

    def may_throw_on(self, faces: Faces) -> bool:
        return len(faces) < self.allowance()

    def advance(self, face: int) -> None:
        if face == 1:
            self.gain(self.turn, 1)
        if self.first_half_way is None and self.points[self.turn] == HALF_WAY:
            self.first_half_way = self.turn
            self.tell("half-way", self.turn)

    def allowance(self) -> int:
        """The throws of a turn, which change as soon as the sprint begins or ends."""
        may_sprint = self.options.sprint == "everyone" or self.first_half_way == self.turn
        if may_sprint and self.points[self.turn] in SPRINT:
            return 3 * self.options.throws_per_turn
        return self.options.throws_per_turn
