"""Villain: up to five throws that add up, until a 1 ends the turn."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, RoundsOptions
from compendium.games.dice.rules.bursts import Bursts

VILLAIN = 1
THROWS = 5


class VillainOptions(RoundsOptions):
    villain_takes_all: bool


class Villain(DiceGame):
    options: VillainOptions

    def prepare(self) -> None:
        super().prepare()
        self.bursts = Bursts(self)

    def begin(self) -> Stage:
        yield from self.bursts.play(
            THROWS, self.add, lambda faces: len(faces) < THROWS and VILLAIN not in faces
        )
        return self.end_turn

    def add(self, face: int) -> None:
        if face != VILLAIN:
            self.gain(self.turn, face)
        elif self.options.villain_takes_all:
            self.gain(self.turn, -sum(self.bursts.latest[:-1]))
