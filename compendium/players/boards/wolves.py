"""Wolves and Sheep: the flock must stay whole and level, and leave the wolves ever less of the meadow."""

from collections.abc import Sequence

from compendium.games.boards.rules import Move, Position
from compendium.games.boards.wolves_and_sheep import FLOCK, SHEEP, WOLF, WolvesRules
from compendium.message import Msg, msg
from compendium.players.boards.draughts import JumpingEvaluation
from compendium.players.boards.evaluation import PIECE, marking

_SHEEP, _WOLVES = marking(SHEEP), marking(WOLF)


class WolvesEvaluation(JumpingEvaluation[WolvesRules]):
    sharp_positions = 22_000
    # One careless sheep loses the game, so the gentle flock can afford few.
    oversights, blur = 0.02, 6

    def may_capture(self, position: Position) -> bool:
        return position.mover != FLOCK and not self.rules.classic and super().may_capture(position)

    def is_calm(self, position: Position) -> bool:
        return self.rules.victor(position) is None and super().is_calm(position)

    def moves(self, position: Position) -> Sequence[Move]:
        return super().moves(position) if self.rules.victor(position) is None else ()

    def standing(self, square: int) -> dict[str, int]:
        rank = self.rules.grid.rank(square)
        return {SHEEP: 3 * PIECE - 2 * rank**2, WOLF: 6 * rank}

    def _range(self, cells: str) -> int:
        """A bit for each square that a wolf could walk to, a1 being the highest."""
        size, letters = self.rules.grid.size, cells.encode()
        grass = self.in_play & ~int(letters.translate(_SHEEP), 2)
        reached, before = int(letters.translate(_WOLVES), 2), 0
        while reached != before:
            before, beside = reached, reached << 1 | reached >> 1
            reached |= (beside << size | beside >> size) & grass
        return reached

    def lead(self, position: Position) -> int:
        reached = self._range(position.cells)
        lowest = (len(position.cells) - reached.bit_length()) // self.rules.grid.size
        return self.placed(position) - 6 * reached.bit_count() + 10 * lowest - 2 * PIECE * (lowest == 0)

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        if position.mover == FLOCK and not self.rules.classic:
            return msg("hint.flock-exposed" if self.exposes(position, move) else "hint.flock-safe")
        if move.takes:
            return msg("hint.takes-sheep", n=len(move.takes))
        return msg("hint.herds" if position.mover == FLOCK else "hint.prowls")
