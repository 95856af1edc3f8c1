"""Stockfish as the referee of chess."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import exp
from typing import Any

import chess
import chess.engine

from benchmarks.review.planting import Ruling
from compendium import Match

_DEPTH = 12
# In points of the chance to win, and in hundredths of a pawn.
_BLUNDER, _MISTAKE, _PAWN, _DECIDED, _MATE = 15, 10, 100, 700, 10_000


def _chance(score: int) -> float:
    """As Lichess reckons it."""
    return 100 / (1 + exp(-0.00368208 * score))


class Stockfish:
    def __init__(self, engine: Any) -> None:
        self._engine = engine

    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        board = chess.Board()
        for each in match.history:
            board.push_uci(each)
        better, played = self._score(board, sharps), self._score(board, move)
        loss = _chance(better) - _chance(played)
        return Ruling(
            loss >= _BLUNDER, loss >= _MISTAKE or (better - played >= _PAWN and abs(better) < _DECIDED)
        )

    def _score(self, board: Any, move: str) -> int:
        found = self._engine.analyse(
            board, chess.engine.Limit(depth=_DEPTH), root_moves=[board.parse_uci(move)]
        )
        score: int = found["score"].relative.score(mate_score=_MATE)
        return score


@contextmanager
def referee() -> Iterator[Stockfish]:
    with chess.engine.SimpleEngine.popen_uci("stockfish") as engine:
        yield Stockfish(engine)
