"""The perfect solver `bitbully` as the referee of Four in a Row: a blunder changes the result."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

from benchmarks.review.planting import Ruling
from compendium import Match


class Solver:
    def __init__(self) -> None:
        self._bitbully = import_module("bitbully")
        self._solver = self._bitbully.BitBully()

    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        is_worse = self._result(match, move) < self._result(match, sharps)
        return Ruling(is_worse, is_worse)

    def _result(self, match: Match, move: str) -> int:
        """1 if the move wins against the best play, 0 if it draws, and -1 if it loses."""
        board = self._bitbully.Board.from_moves([int(column) - 1 for column in (*match.history, move)])
        if board.is_game_over():
            return int(board.has_win())
        score: int = self._solver.mtdf(board)
        return max(-1, min(1, -score))


@contextmanager
def referee() -> Iterator[Solver]:
    yield Solver()
