"""The table of Rotating Draughts, with an arrow on each dark square."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.games.boards.display import SQUARES, close_up, posed
from compendium.games.boards.draughts.display import JumpingDisplay
from compendium.games.boards.grid import Direction
from compendium.games.boards.rotating_draughts.rules import GRID, arrow
from compendium.layout import Box, CutOut, Figure, Part, Pictures, Script


@dataclass(frozen=True)
class Whirl:
    """The arrows. Turning the board round leaves them as they are."""

    arrows: tuple[tuple[int, int, Direction], ...]
    """The file, the rank and the way of each."""


_WHIRL = Whirl(tuple((GRID.file(s), GRID.rank(s), arrow(s)) for s in GRID.squares if GRID.is_dark(s)))


class RotatingDraughtsDisplay(JumpingDisplay):
    pictures = Pictures(
        table=Script(2, "b4-a5, i7-j6, a3-b4, j8-i7, d4-c5, g7-h6, e3-d4, f8-g7", picked=["d4"]),
        tile=CutOut(posed("c5 d4 f4 b6 e3", "h6 g7 e7 i5 f8"), Box(228, 190, 448, 272), tilt=-20),
        steps=[
            close_up(posed("c5 f4", "g7 e7", "c5"), 2, 2, 6),
            close_up(posed("e3 c5", "f4 g7", "e3"), 2, 2, 6),
            close_up(posed("c5 d4 f4 c7", "h6 f8"), 2, 2, 6),
        ],
    )

    def figures(self) -> Iterator[Part]:
        yield from super().figures()
        yield Figure(_WHIRL, SQUARES)
