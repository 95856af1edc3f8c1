"""Rotating Draughts: both colours travel clockwise round the centre, and there are no kings."""

from collections.abc import Iterator, Sequence
from functools import cache

from compendium.games.boards.draughts import Draughts
from compendium.games.boards.draughts_rules import DraughtsRules
from compendium.games.boards.grid import DIAGONALS, Direction, Grid, Ray, rays
from compendium.games.boards.rules import Move, Position, ahead
from compendium.games.boards.table import SQUARES, JumpingTable, close_up, posed
from compendium.games.unparted import named_figure
from compendium.layout import Box, Layout, Part, Pictures, Script, Shot, Sight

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


class RotatingTable(JumpingTable[Draughts]):
    def figures(self) -> Iterator[Part]:
        yield from super().figures()
        yield named_figure("whirl", SQUARES)


class RotatingDraughts(Draughts):
    pictures = Pictures(
        table=Script(2, "b4-a5, i7-j6, a3-b4, j8-i7, d4-c5, g7-h6, e3-d4, f8-g7", picked=["d4"]),
        tile=Shot(posed("c5 d4 f4 b6 e3", "h6 g7 e7 i5 f8"), Box(228, 190, 448, 272), tilt=-20),
        steps=[
            close_up(posed("c5 f4", "g7 e7", "c5"), 2, 2, 6),
            close_up(posed("e3 c5", "f4 g7", "e3"), 2, 2, 6),
            close_up(posed("c5 d4 f4 c7", "h6 f8"), 2, 2, 6),
        ],
    )

    def chosen_rules(self) -> DraughtsRules:
        return RotatingRules(GRID)

    def layout(self, sight: Sight) -> Layout:
        return RotatingTable(self, sight).layout()
