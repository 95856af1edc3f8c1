"""Rotating Draughts: both colours travel clockwise round the centre, and there are no kings."""

from collections.abc import Sequence
from functools import cache

from compendium.games.boards.draughts.moves import DraughtsRules
from compendium.games.boards.draughts.rules import JumpingGame
from compendium.games.boards.grid import DIAGONALS, Direction, Grid, Ray, rays
from compendium.games.boards.positions import Move, Position, ahead

GRID = Grid(10)


def arrow(square: int) -> Direction:
    """The way round the centre. The two long diagonals cut the board into four triangles."""
    x, y = GRID.file(square) - 4.5, GRID.rank(square) - 4.5
    if abs(x) >= abs(y):
        return (0, 1) if x < 0 else (0, -1)
    return (1, 0) if y > 0 else (-1, 0)


@cache
def _clockwise() -> tuple[tuple[Ray, ...], ...]:
    def ways(across: int, up: int) -> tuple[Direction, ...]:
        return tuple((x, y) for x, y in DIAGONALS if x == across or y == up)

    return tuple(rays(GRID.size, ways(*arrow(square)))[square] for square in GRID.squares)


class RotatingRules(DraughtsRules):
    sides = ("w", "b")
    repetition_draws = False

    def forwards(self, seat: int) -> Sequence[Sequence[Ray]]:
        return _clockwise()

    def crowns(self, position: Position, move: Move) -> bool:
        return False

    def is_quiet(self, position: Position, move: Move) -> bool:
        return not move.takes

    def quiet_limit(self, position: Position) -> int:
        return 30

    def leader(self, position: Position) -> int | None:
        return ahead([self.pieces(position, seat) for seat in range(2)])


class RotatingDraughts(JumpingGame):
    def chosen_rules(self) -> DraughtsRules:
        return RotatingRules(GRID)
