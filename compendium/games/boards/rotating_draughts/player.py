"""Rotating Draughts: one square is as good as another, so what matters is the count, and the chase."""

from functools import partial

from compendium.games.boards.draughts.moves import MEN, DraughtsRules
from compendium.games.boards.draughts.player import DraughtsEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, squares_of
from compendium.games.boards.positions import EMPTY, Position
from compendium.games.boards.rotating_draughts.rules import GRID

_DISTANCES = [[GRID.distance(one, other) for other in GRID.squares] for one in GRID.squares]


class RotatingEvaluation(DraughtsEvaluation):
    oversights = 0.09

    def _white(self, square: int) -> tuple[int, int]:
        return PIECE, PIECE

    def for_steady(self, position: Position, quiet: int) -> "RotatingEvaluation":
        return Chasing(self.rules, position.mover)


class Chasing(RotatingEvaluation):
    """Keeps close to the rival's stones and likes to trade. Two who only count circle for ever."""

    _NEARNESS, _TRADING = 30, 25
    _FEW = 7

    def __init__(self, rules: DraughtsRules, chaser: int) -> None:
        super().__init__(rules)
        self._chaser = chaser

    def steady_turns_in(self, position: Position, quiet: int) -> int:
        """The last stones are caught only by looking further."""
        stones = len(position.cells) - position.cells.count(EMPTY)
        return 5 if stones <= self._FEW else self.steady_turns

    def lead(self, position: Position) -> int:
        own, prey = (squares_of(position.cells, MEN[seat]) for seat in (self._chaser, 1 - self._chaser))
        if not own or not prey:
            return super().lead(position)
        ways = [min(map(_DISTANCES[stone].__getitem__, prey)) for stone in own]
        cost = self._NEARNESS * sum(ways) // len(ways) + self._TRADING * (len(own) + len(prey))
        return super().lead(position) + (cost if self._chaser else -cost)


judge = partial(judge_by, RotatingEvaluation)
