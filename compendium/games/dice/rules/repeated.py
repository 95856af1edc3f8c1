"""Dice games that are over in moments, and so are played several times."""

from collections.abc import Sequence
from typing import Any

from compendium.engine import Next, Stage
from compendium.games.dice.rules import DiceGame, DiceOptions
from compendium.games.repeated import Repetition


class RepeatedOptions(DiceOptions):
    rounds: int
    """How many whole games are played."""


class RepeatedGame(DiceGame):
    """It has a `Repetition`, and `finish` ends one game of it. Each is opened one seat further left."""

    options: RepeatedOptions
    keeps_score = True
    """Within one game, as a knock-out does not."""

    def prepare(self) -> None:
        super().prepare()
        self.repetition = Repetition(self, self.options.rounds)

    def game_scores(self) -> Sequence[int | None]:
        return self.points if self.keeps_score else [None] * self.players

    def game_merits(self) -> Sequence[Any]:
        """What ranks the seats in this one game, the greatest first."""
        return self.points

    def finish(self, *winners: int) -> Next:
        return super().finish(*winners) if self.repetition.is_single else self.score_game

    def score_game(self) -> Stage:
        another = yield from self.repetition.score(self.game_merits())
        if not another:
            return super().finish()
        self.clear_table()
        self.starter = self.turn = self.next_opener()
        self.round = 1
        return self.begin

    def clear_table(self) -> None:
        self.clear_points()
        self.dice = ()

    def next_opener(self) -> int:
        return self.left_of(self.starter)

    def scores(self) -> Sequence[int | None]:
        return self.game_scores() if self.repetition.is_single else self.repetition.scores()

    def merits(self) -> Sequence[Any]:
        return self.game_merits() if self.repetition.is_single else self.repetition.scores()

    def whole_rounds(self) -> int | None:
        return self.repetition.whole_rounds(super().whole_rounds())
