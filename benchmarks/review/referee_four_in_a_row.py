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
        scores = self._solver.score_all_moves(
            self._bitbully.Board.from_moves([int(m) - 1 for m in match.history])
        )
        better, played = (max(-1, min(1, scores[int(column) - 1])) for column in (sharps, move))
        return Ruling(played < better, played < better)


@contextmanager
def referee() -> Iterator[Solver]:
    yield Solver()
