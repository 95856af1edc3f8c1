"""The computer's side of the mills in which the first row of three wins."""

from collections.abc import Sequence
from functools import partial

from compendium.games.boards.mill.moves import MillRules
from compendium.games.boards.mill.player import MillEvaluation
from compendium.games.boards.player import advise_by
from compendium.games.boards.player.evaluation import PIECE
from compendium.games.boards.positions import EMPTY, Move, Position


class FirstMillEvaluation(MillEvaluation):
    """Nobody is ever blocked, so it is threats that count."""

    sharp_positions = 20_000
    steady_turns = 2
    oversights, blur = 0.45, 400
    room, threat = 1, 3 * PIECE

    def __init__(self, rules: MillRules) -> None:
        super().__init__(rules)
        if rules.board == "full":
            # Here a stone is often two slides from a line, and who looks less far walks into the same trap.
            self.steady_turns = 4

    def is_calm(self, position: Position) -> bool:
        return not self._side(position.cells.replace("wb"[position.mover], EMPTY)).mills

    def moves(self, position: Position) -> Sequence[Move]:
        return self.rules.moves(position)


advise = partial(advise_by, FirstMillEvaluation)
