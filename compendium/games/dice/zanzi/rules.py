"""Zanzi: dice count as in Chicago, three alike are 300, and only the round's best hand scores."""

from typing import Literal

from compendium.engine import Stage
from compendium.games.dice.chicago.rules import worth
from compendium.games.dice.rules import MOST_THROWS, DiceOptions, Faces
from compendium.games.dice.rules.hands import HandGame, Merit

ZANZI = 300


class ZanziOptions(DiceOptions):
    target: int
    followers: Literal["at-most", "at-least"]


class Zanzi(HandGame):
    options: ZanziOptions
    leader_limits = True

    def prepare(self) -> None:
        super().prepare()
        self.target = self.options.target

    def throws_allowed(self, leader_took: int) -> range:
        if self.options.followers == "at-least":
            return range(leader_took or 1, MOST_THROWS + 1)
        return super().throws_allowed(leader_took)

    def value(self, hand: Faces) -> int:
        return ZANZI if len(set(hand)) == 1 else sum(map(worth, hand))

    def merit(self, hand: Faces, throws: int) -> Merit:
        return self.value(hand), sum(map(worth, hand))

    def begin(self) -> Stage:
        yield from self.hands.play_round()
        self.turn = yield from self.hands.throw_off(self.hands.standing(), max)
        points = self.value(self.hands.made[self.turn])
        self.gain(self.turn, points)
        self.tell("sails", self.turn, n=points)
        return self.finish(self.turn) if self.has_won() else self.end_round
