"""The table of Five in a Row: a page of an exercise book between two pens."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from compendium.games.boards.display import Pen
from compendium.games.boards.display_filling import FillingDisplay
from compendium.games.boards.gomoku.rules import MARKS, Gomoku
from compendium.games.boards.positions import EMPTY
from compendium.layout import Board, Box, CutOut, Figure, Layout, Look, Pictures, Piece, Point, Script
from compendium.message import Text, msg

FIELD = Box(170, 28, 585, 585)


@dataclass(frozen=True)
class Mark(Look):
    """Seat 0's cross or seat 1's nought."""


@dataclass(frozen=True)
class Page:
    """Its box is the squares that are played on."""

    size: int
    marks: Mapping[Point, int]
    """The seat of each, by its centre."""
    last: Point | None
    struck: Sequence[tuple[Point, Point]]


def _close_up(moves: str) -> CutOut:
    return CutOut(Script(2, moves), Box.around(FIELD.centre, 250, 250), tilt=-4)


def _small(moves: str) -> CutOut:
    return CutOut(Script(2, moves, options={"board": "3"}), FIELD)


_WON = "h8, h9, g7, i9, g9, i7, g8, g10, f8, i8, i6, f6, e8, j9, d8"


class GomokuDisplay(FillingDisplay[Gomoku]):
    pictures = Pictures(
        table=Script(2, "h8, h9, g7, i9, g9, i7, g8, g10, i8, j8, f8, e8, g6, g5, k9, h6, f10, e11"),
        tile=CutOut(Script(2, _WON), Box(258, 196, 340, 206.4), tilt=-6),
        steps=[
            _close_up("h8, h9, i9, g7, i10"),
            _close_up("h8, h9, g8, i9, i8, j8"),
            _close_up("h8, h9, g7, g9, i9, i7, f6, e5, j10"),
        ],
        steps_with={("board", "3"): [*map(_small, ("b2, a3", "b2, a3, b3, b1", "b2, b3, a1, c2, c3"))]},
    )

    def centre(self, square: int) -> Point:
        grid = self.game.grid
        return FIELD.at((grid.file(square) + 0.5) / grid.size, 1 - (grid.rank(square) + 0.5) / grid.size)

    def layout(self) -> Layout:
        game, grid, cells = self.game, self.game.grid, self.game.position.cells
        struck = [(self.centre(line[0]), self.centre(line[-1])) for line in game.winning_lines(game.position)]
        marks = {self.centre(square): MARKS.index(mark) for square, mark in enumerate(cells) if mark != EMPTY}
        page = Page(grid.size, marks, None if game.last is None else self.centre(game.last), struck)
        # The keyboard's ring starts on the first, which is where the game is going on.
        focus = len(cells) // 2 if game.last is None else game.last
        squares = sorted(grid.squares, key=lambda square: grid.distance(square, focus))
        board = Board(
            {grid.name(square): self.centre(square) for square in squares},
            FIELD.w / grid.size,
            [],
            square=True,
            marked=False,
            previews={name: Piece(Mark(), self.mover, name) for name in self.legal},
        )
        pens = [
            Figure(Pen(seat, "ballpoint", seat == self.viewpoint.to_move), Box(x, 110, 84, 440), 140)
            for seat, x in enumerate((16, 806))
        ]
        aim = "advice.exactly" if game.exactly and grid.size > game.needed else "advice.line"
        return Layout(
            [Figure(page, FIELD, 900 if struck else 260, knock=0), *pens, board],
            self.status(),
            self.seat_notes(),
            advice=msg(aim, n=game.needed),
        )

    def counts(self, seat: int) -> Mapping[str, Text]:
        return {"side": msg(f"side.{seat}"), "marks": self.game.position.cells.count(MARKS[seat])}
