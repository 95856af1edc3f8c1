"""Four in a Row: discs fall down seven columns."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from compendium.engine import Step, read_position
from compendium.games.boards.filling import LineGame, bits_of
from compendium.message import Msg, msg

COLUMNS, ROWS = 7, 6
PITCH = ROWS + 1
"""A cell is bit `column * PITCH + row`. The spare bit keeps a line from running into the next column."""
BOTTOM = sum(1 << column * PITCH for column in range(COLUMNS))
FRAME = BOTTOM * ((1 << ROWS) - 1)
_STEPS = (1, PITCH, PITCH - 1, PITCH + 1)


class Given(msgspec.Struct, forbid_unknown_fields=True):
    columns: Annotated[list[str], msgspec.Meta(min_length=COLUMNS, max_length=COLUMNS)]
    to_move: Literal[0, 1] = 0


class Position(NamedTuple):
    discs: tuple[int, int]
    """Each seat's cells."""
    mover: int


def landings(filled: int) -> int:
    """The lowest empty cell of each column."""
    return (filled + BOTTOM) & FRAME


def landing(position: Position, column: int) -> int:
    return next(cell for cell in bits_of(landings(sum(position.discs))) if cell // PITCH == column)


def rows_of(discs: int) -> list[range]:
    """Each whole line of four or more."""
    rows = []
    for step in _STEPS:
        pairs = discs & discs >> step
        for first in bits_of(pairs & pairs >> 2 * step & ~(discs << step)):
            end = first
            while discs >> end & 1:
                end += step
            rows.append(range(first, end, step))
    return rows


class FourInARow(LineGame[Position]):
    def opening(self) -> Position:
        return Position((0, 0), 0)

    def given(self, position: Any) -> Position:
        given, discs = read_position(position, Given), [0, 0]
        for column, seats in enumerate(given.columns):
            if len(seats) > ROWS or not set(seats) <= {"0", "1"}:
                raise ValueError(f"column {column + 1} holds up to {ROWS} discs, each 0 or 1")
            for row, seat in enumerate(seats):
                discs[int(seat)] |= 1 << column * PITCH + row
        return Position((discs[0], discs[1]), given.to_move)

    def winning_lines(self, position: Position) -> Sequence[Sequence[int]]:
        return [row for discs in position.discs for row in rows_of(discs)]

    def moves(self, position: Position) -> Sequence[int]:
        if self.winning_lines(position):
            return []
        return [cell // PITCH for cell in bits_of(landings(sum(position.discs)))]

    def after(self, position: Position, move: int) -> Position:
        discs = list(position.discs)
        discs[position.mover] |= 1 << landing(position, move)
        return Position((discs[0], discs[1]), 1 - position.mover)

    def notation(self, move: int) -> str:
        return str(move + 1)

    def make(self, move: int) -> Step[None]:
        self.tell("drops", self.position.mover, n=move + 1)
        yield from self.take_up(move)
        self.position = self.after(self.position, move)

    def why_not(self, attempt: str) -> Msg:
        is_column = attempt.removeprefix("column ") in map(self.notation, range(COLUMNS))
        return msg("why.full" if is_column else "why.column")

    def board(self) -> dict[str, str]:
        """Cells are named like squares, with `a1` at the foot of column 1."""
        return {
            f"{'abcdefg'[cell // PITCH]}{cell % PITCH + 1}": str(seat)
            for seat, discs in enumerate(self.position.discs)
            for cell in bits_of(discs)
        }
