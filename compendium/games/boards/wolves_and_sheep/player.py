"""Wolves and Sheep: the flock must stay whole and level, and leave the wolves ever less of the meadow."""

from collections.abc import Sequence
from functools import partial

from compendium.games.boards.draughts.player import JumpingEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, marking
from compendium.games.boards.positions import Move, Position
from compendium.games.boards.wolves_and_sheep.rules import FLOCK, SHEEP, WOLF, WolvesRules
from compendium.message import Msg, msg

_SHEEP, _WOLVES = marking(SHEEP), marking(WOLF)
_CORNERED = 6


class WolvesEvaluation(JumpingEvaluation[WolvesRules]):
    sharp_positions, spread = 22_000, 900
    # One careless sheep loses the game, so the gentle flock can afford few.
    oversights, blur = 0.02, 6

    def for_sharp(self) -> "WolvesEvaluation":
        return self if self.rules.classic else FittedWolvesEvaluation(self.rules)

    def blur_in(self, position: Position) -> float:
        """Gentle wolves roam, as a flock seldom survives purposeful ones."""
        return self.blur if position.mover == FLOCK else PIECE

    def may_capture(self, position: Position) -> bool:
        return position.mover != FLOCK and not self.rules.classic and super().may_capture(position)

    def is_calm(self, position: Position) -> bool:
        return self.rules.victor(position) is None and super().is_calm(position)

    def moves(self, position: Position) -> Sequence[Move]:
        return super().moves(position) if self.rules.victor(position) is None else ()

    def standing(self, square: int) -> dict[str, int]:
        rank = self.rules.grid.rank(square)
        return {SHEEP: 3 * PIECE - 2 * rank**2, WOLF: 6 * rank}

    def _around(self, squares: int) -> int:
        """Here each square is a bit, a1 being the highest."""
        beside, size = squares << 1 | squares >> 1, self.rules.grid.size
        return beside << size | beside >> size

    def _lowest_rank(self, squares: int) -> int:
        size = self.rules.grid.size
        return (size * size - squares.bit_length()) // size

    def _pieces_and_range(self, cells: str) -> tuple[int, int, int]:
        """The sheep, the wolves, and the squares that a wolf could walk to."""
        letters = cells.encode()
        sheep, wolves = int(letters.translate(_SHEEP), 2), int(letters.translate(_WOLVES), 2)
        grass, reached, before = self.in_play & ~sheep, wolves, 0
        while reached != before:
            before, reached = reached, reached | self._around(reached) & grass
        return sheep, wolves, reached

    def lead(self, position: Position) -> int:
        *_, reached = self._pieces_and_range(position.cells)
        lowest = self._lowest_rank(reached)
        return (
            self.placed(position) - 6 * reached.bit_count() + 10 * lowest - (2 * PIECE if lowest == 0 else 0)
        )

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        if position.mover == FLOCK and not self.rules.classic:
            return msg("hint.flock-exposed" if self.exposes(position, move) else "hint.flock-safe")
        if move.takes:
            return msg("hint.takes-sheep", n=len(move.takes))
        return msg("hint.herds" if position.mover == FLOCK else "hint.prowls")


class FittedWolvesEvaluation(WolvesEvaluation):
    """For the leaflet's game. The weights were fitted by self-play, in searches of three turns."""

    # They hold only for searches that end on the mover's own turn.
    stride = 2

    def sharp_turns(self, position: Position) -> int:
        """Until a trap is near, a flock that looks far sees danger everywhere and wastes its moves."""
        *_, reached = self._pieces_and_range(position.cells)
        return (
            3
            if position.mover == FLOCK and reached.bit_count() > _CORNERED
            else super().sharp_turns(position)
        )

    def standing(self, square: int) -> dict[str, int]:
        rank = self.rules.grid.rank(square)
        return {SHEEP: 380 + round(20.5 * rank - 4.76 * rank**2), WOLF: 22 * rank}

    def _from_rank(self, squares: int, rank: int) -> int:
        """How many of them are on this rank or above."""
        size = self.rules.grid.size
        return (squares & (1 << size * (size - rank)) - 1).bit_count()

    def lead(self, position: Position) -> int:
        sheep, wolves, reached = self._pieces_and_range(position.cells)
        grass, lowest = self.in_play & ~sheep, self._lowest_rank(reached)
        size, exposed, backed = self.rules.grid.size, 0, 0
        for step in (size - 1, size + 1):
            exposed |= reached << step & grass >> step | reached >> step & grass << step
            backed += (sheep & sheep << step).bit_count()
        beside = sheep << 1 | sheep >> 1
        waiting_moves = grass & ~reached & beside << size & beside >> size
        return (
            self.placed(position)
            + 93 * lowest
            - (188 if lowest == 0 else 0)
            - 18 * reached.bit_count()
            - 27 * (sheep & exposed).bit_count()
            + 12 * backed
            + 32 * waiting_moves.bit_count()
            + 34 * (sheep & self._around(wolves)).bit_count()
            + 28 * self._from_rank(sheep, lowest)
            - 19 * self._from_rank(sheep, self._lowest_rank(wolves))
        )


judge = partial(judge_by, WolvesEvaluation)
