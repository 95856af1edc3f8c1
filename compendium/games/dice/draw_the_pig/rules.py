"""Draw the Pig: two dice draw a pig part by part."""

from collections import Counter
from typing import Any

from compendium.engine import Next, Stage, read_position
from compendium.games.dice.rules import DiceGame, DiceOptions, Faces
from compendium.message import msg

PIG = Counter(body=1, head=1, ear=2, tail=1, leg=4)
DRAWN_BY = {"body": 9, "head": 8, "ear": 7, "tail": 6, "leg": 1}
"""A total of the two dice, or for a leg one die's face."""
_BY_TOTAL = {number: part for part, number in DRAWN_BY.items()}


class DrawThePigOptions(DiceOptions):
    ears_need_head: bool


class DrawThePig(DiceGame):
    options: DrawThePigOptions
    dice_count = 2

    def prepare(self) -> None:
        super().prepare()
        self.pigs: list[list[str]] = [[] for _ in range(self.players)]
        self.fresh: list[str] = []
        """What the latest throw drew."""

    def arrange(self, position: Any) -> Next:
        """The position is each seat's parts; seat 0 throws."""
        self.pigs = read_position(position, list[list[str]])
        if len(self.pigs) != self.players or not all(Counter(pig) < PIG for pig in self.pigs):
            raise ValueError("the position is an unfinished pig for each seat")
        return self.begin

    def begin(self) -> Stage:
        pig = self.pigs[self.turn]
        prompt = msg("ask.again", parts=self.fresh) if self.fresh else msg("ask.throw")
        dice = yield from self.throw(2, prompt)
        self.fresh = self.drawn_by(dice)
        if not self.fresh:
            self.tell("nothing", self.turn, dice=dice)
            return self.end_turn
        pig += self.fresh
        self.tell("draws", self.turn, dice=dice, parts=self.fresh)
        return self.finish(self.turn) if len(pig) == PIG.total() else self.begin

    def drawn_by(self, dice: Faces) -> list[str]:
        shown = Counter(leg=dice.count(DRAWN_BY["leg"]))
        if sum(dice) in _BY_TOTAL:
            shown[_BY_TOTAL[sum(dice)]] += 1
        return sorted((shown & self.wanted(self.turn)).elements())

    def wanted(self, seat: int) -> Counter[str]:
        """The parts that the seat could draw now."""
        missing = PIG - Counter(self.pigs[seat])
        if missing["body"]:
            return Counter(body=1)
        if missing["head"] and self.options.ears_need_head:
            del missing["ear"]
        return missing

    def scores(self) -> list[int]:
        return [len(pig) for pig in self.pigs]
