"""GNU Backgammon's view of a step: the best play that it begins, against the best that Sharp's begins."""

from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.review.planting import Ruling
from benchmarks.strength.peer_backgammon import Gnubg, running
from compendium import Match
from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.board import OFF, STONES
from compendium.games.race.backgammon.rules import Backgammon

# Its "bad" and "very bad" are 0.08 and 0.16 of equity, which in a single game is twice the chance to win.
_MISTAKE, _BLUNDER = 0.04, 0.08


class BackgammonReferee:
    def __init__(self, gnubg: Gnubg) -> None:
        self._gnubg = gnubg

    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        game = match.game
        assert isinstance(game, Backgammon)
        loss = self._chance_after(game, sharps) - self._chance_after(game, move)
        return Ruling(loss >= _BLUNDER, loss >= _MISTAKE)

    def _chance_after(self, game: Backgammon, move: str) -> float:
        hop = game.legal()[move]
        ends = board.plays(board.after(game.stones, hop), board.without(game.unplayed, hop.die))
        return max(1 if end.mine[OFF] == STONES else 1 - self._gnubg.chance(end.turned()) for end in ends)


@contextmanager
def referee() -> Iterator[BackgammonReferee]:
    with running(plies=2) as gnubg:
        yield BackgammonReferee(gnubg)
