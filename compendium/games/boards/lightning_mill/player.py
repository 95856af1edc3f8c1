"""The computer's side of the mills in which the first row of three wins."""

from collections.abc import Sequence
from functools import partial

from compendium.games.boards.mill.player import MillEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE
from compendium.games.boards.positions import EMPTY, Move, Position

_PATIENCE = 12


class FirstMillEvaluation(MillEvaluation):
    """Nobody is ever blocked, so it is threats that count."""

    sharp_positions = 20_000
    steady_turns = 2
    oversights, blur = 0.45, 400
    spread = 1800
    room, threat = 1, 3 * PIECE

    def steady_turns_in(self, position: Position, quiet: int) -> int:
        if self.rules.board != "full":
            return self.steady_turns
        # Here a stone is often two slides from a line, and who looks less far walks into the same trap.
        # Two who always saw it would never finish, so in time only the next threat is guarded against.
        return 4 if quiet < _PATIENCE else 3

    def is_calm(self, position: Position) -> bool:
        return not self._side(position.cells.replace("wb"[position.mover], EMPTY)).mills

    def moves(self, position: Position) -> Sequence[Move]:
        return self.rules.moves(position)


judge = partial(judge_by, FirstMillEvaluation)
