"""Pairs and Triples: of three dice, only those alike score."""

from compendium.engine import Stage
from compendium.games.dice.rules import DiceGame, Faces, RoundsOptions
from compendium.games.dice.rules.throws import pair_value


class PairsAndTriples(DiceGame):
    options: RoundsOptions
    dice_count = 3

    def prepare(self) -> None:
        super().prepare()
        self.scoring_throws: list[list[Faces]] = [[] for _ in range(self.players)]

    def begin(self) -> Stage:
        points = yield from self.throw_and_score(pair_value)
        if points:
            self.scoring_throws[self.turn].append(self.dice)
        return self.end_turn
