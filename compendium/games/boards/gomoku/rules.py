"""Five in a Row: crosses and noughts on squared paper."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NamedTuple

import msgspec

from compendium.engine import Options, Step, read_position
from compendium.games.boards.filling import LineGame, read_squares
from compendium.games.boards.grid import Grid
from compendium.games.boards.positions import EMPTY
from compendium.message import Msg, msg

MARKS = "xo"


class GomokuOptions(Options):
    board: int
    line: Literal["five-or-more", "exactly-five"]


class Given(msgspec.Struct, forbid_unknown_fields=True):
    crosses: list[str]
    noughts: list[str]
    to_move: Literal[0, 1] = 0


class Position(NamedTuple):
    cells: str
    mover: int


@cache
def lines_of(size: int, least: int) -> tuple[range, ...]:
    """The rows, columns and diagonals that have at least so many squares."""
    lines = []
    for across, up in ((1, 0), (0, 1), (1, 1), (-1, 1)):
        for first in range(size**2):
            x, y, length = first % size, first // size, 0
            if 0 <= x - across < size and y - up >= 0:
                continue
            while 0 <= x + length * across < size and y + length * up < size:
                length += 1
            step = across + up * size
            lines.append(range(first, first + length * step, step))
    return tuple(line for line in lines if len(line) >= least)


def along(cells: str, line: range) -> str:
    return cells[line.start : line.stop : line.step]


def marked(cells: str, square: int, mark: str) -> str:
    return f"{cells[:square]}{mark}{cells[square + 1 :]}"


@lru_cache(maxsize=16)
def _winning_lines(cells: str, size: int, needed: int, exactly: bool) -> tuple[range, ...]:
    """The turn, the table and every copy of the match ask about the same sheet."""
    runs = re.compile("|".join(f"{mark * needed}+" for mark in MARKS))
    return tuple(
        line[run.start() : run.end()]
        for line in lines_of(size, needed)
        for run in runs.finditer(along(cells, line))
        if len(run[0]) == needed or not exactly
    )


class Gomoku(LineGame[Position]):
    options: GomokuOptions

    def prepare(self) -> None:
        self.grid = Grid(self.options.board)
        self.needed = min(5, self.grid.size)
        self.exactly = self.options.line == "exactly-five"
        super().prepare()

    def opening(self) -> Position:
        return Position(EMPTY * len(self.grid.squares), 0)

    def given(self, position: Any) -> Position:
        given, cells = read_position(position, Given), self.opening().cells
        for mark, squares in zip(MARKS, read_squares(self.grid, given.crosses, given.noughts), strict=True):
            for square in squares:
                cells = marked(cells, square, mark)
        return Position(cells, given.to_move)

    def winning_lines(self, position: Position) -> Sequence[Sequence[int]]:
        return _winning_lines(position.cells, self.grid.size, self.needed, self.exactly)

    def moves(self, position: Position) -> Sequence[int]:
        if self.winning_lines(position):
            return []
        return [square for square, mark in enumerate(position.cells) if mark == EMPTY]

    def after(self, position: Position, move: int) -> Position:
        return Position(marked(position.cells, move, MARKS[position.mover]), 1 - position.mover)

    def notation(self, move: int) -> str:
        return self.grid.name(move)

    def prompt(self) -> Msg:
        return msg(f"ask.{self.position.mover}")

    def make(self, move: int) -> Step[None]:
        self.tell("marks", self.position.mover, square=self.notation(move))
        self.position = self.after(self.position, move)
        yield from ()

    def why_not(self, attempt: str) -> Msg:
        return msg("why.occupied" if attempt in self.board() else "why.square")

    def board(self) -> dict[str, str]:
        return {self.grid.name(s): mark for s, mark in enumerate(self.position.cells) if mark != EMPTY}
