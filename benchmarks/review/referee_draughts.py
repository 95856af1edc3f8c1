"""Scan as the referee of draughts, with `--option rules=international`. See `tools.scan`."""

from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.review.planting import Ruling
from compendium import Match
from compendium.games.boards.draughts.player_bits import INTERNATIONAL, Board, after, board_of, turn_of, turns
from compendium.games.boards.draughts.rules import Draughts
from tools import scan

# A man is about 100. A blunder costs most of one, and leads beyond `_DECIDED` are all alike.
_BLUNDER, _MISTAKE, _DECIDED = 70, 30, 200


class ScanReferee:
    def __init__(self, engine: scan.Scan) -> None:
        self._engine = engine

    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        game = match.game
        if not isinstance(game, Draughts) or game.rules != INTERNATIONAL:
            raise SystemExit("Scan knows only --option rules=international, with flying kings.")
        better, played = (
            after(board_of(game.position), turn_of(game.legal()[each])) for each in (sharps, move)
        )
        loss = self._score(played) - self._score(better)
        return Ruling(loss >= _BLUNDER, loss >= _MISTAKE)

    def _score(self, board: Board) -> int:
        if not turns(board):
            return -_DECIDED
        return max(-_DECIDED, min(_DECIDED, self._engine.think([board], scan.TELLS_FROM).score))


@contextmanager
def referee() -> Iterator[ScanReferee]:
    with scan.started() as engine:
        yield ScanReferee(engine)
