"""The table of Four in a Row: the frame stands between the players' discs."""

from collections.abc import Mapping
from dataclasses import dataclass

from compendium.games.boards.display import Trough
from compendium.games.boards.display_filling import FillingDisplay
from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.rules import COLUMNS, PITCH, ROWS, FourInARow
from compendium.layout import (
    Board,
    Box,
    CutOut,
    Figure,
    Gesture,
    Layout,
    Look,
    Pictures,
    Piece,
    Point,
    Script,
)
from compendium.message import Text, msg

CELL = 82
WINDOWS = Box(165, 108, COLUMNS * CELL, ROWS * CELL)
HELD_AT = 52
"""The height at which a disc waits over its column."""
FALL, FIRST_LANDING = 560, 0.55
"""Milliseconds with the bounces, and the share of them at which the disc first lands."""
_DISCS_EACH = COLUMNS * ROWS // 2


@dataclass(frozen=True)
class Disc(Look):
    width = 0.9


@dataclass(frozen=True)
class Chute:
    """An arrow into a column that can be played."""


@dataclass(frozen=True)
class Stand:
    """The frame and the discs in it. Its box is the windows."""

    discs: Mapping[Point, int]
    """The seat of each, by its centre."""
    last: Point | None
    winning: frozenset[Point]


def _centre(cell: int) -> Point:
    column, row = divmod(cell, PITCH)
    return WINDOWS.x + (column + 0.5) * CELL, WINDOWS.bottom - (row + 0.5) * CELL


def _spot(column: int) -> str:
    return f"column {column + 1}"


def _played(columns: str) -> Script:
    return Script(2, ", ".join(columns))


_WHOLE = Box(132, 14, 640, 640)


class FourInARowDisplay(FillingDisplay[FourInARow]):
    pictures = Pictures(
        table=_played("44353256544337"),
        tile=CutOut(_played("43543255462571"), Box(140, 262, 624, 379), tilt=-3),
        steps=[CutOut(_played(moves), _WHOLE) for moves in ("443", "445367", "34456556266")],
    )

    def layout(self) -> Layout:
        tops = {_spot(column): (_centre(column * PITCH)[0], HELD_AT) for column in range(COLUMNS)}
        trays = [Box(x, 98, 92, 544) for x in (22, 790)]
        slots: dict[str, Point] = {}
        pieces, supply = [], None
        for seat, tray in enumerate(trays):
            held = seat == self.mover and self.game.chosen is not None
            # A given position may have used more discs than a side has.
            left = max(0, _DISCS_EACH - self.game.position.discs[seat].bit_count() - held)
            for index in range(left):
                slots[name := f"tray {seat} {index}"] = (tray.cx, tray.y + 108 + 19 * index)
                pieces.append(Piece(Disc(), seat, name, 72))
                if self.legal and seat == self.mover:
                    supply = name
        if self.game.chosen is not None:
            pieces.append(Piece(Disc(), self.mover, _spot(self.game.chosen)))
        middle_first = sorted(tops, key=lambda spot: abs(tops[spot][0] - WINDOWS.cx))
        board = Board(
            {spot: tops[spot] for spot in middle_first} | slots,
            CELL,
            pieces,
            scenery=[*slots],
            supply=supply,
            marked=False,
            deepened=False,
            previews={spot: Piece(Disc(), self.mover, spot) for spot in tops},
            areas={spot: Box(x - CELL / 2, 8, CELL, WINDOWS.bottom + 30) for spot, (x, _) in tops.items()},
        )
        stand = Figure(self.stand(), WINDOWS, FALL, knock=FALL * FIRST_LANDING)
        chutes = [Figure(Chute(), Box.around(tops[_spot(column)], 40, 40)) for column in self.legal.values()]
        return Layout(
            [*(Figure(Trough(seat), tray) for seat, tray in enumerate(trays)), *chutes, stand, board],
            self.status(),
            self.seat_notes(),
            [Gesture(text, [_spot(column)]) for text, column in self.legal.items()],
            source=(WINDOWS.cx, HELD_AT),
        )

    def stand(self) -> Stand:
        position, last = self.game.position, self.game.last
        seats = {cell: seat for seat, discs in enumerate(position.discs) for cell in bits_of(discs)}
        newest = None if last is None else _centre(max(cell for cell in seats if cell // PITCH == last))
        winning = frozenset(_centre(cell) for line in self.game.winning_lines(position) for cell in line)
        return Stand({_centre(cell): seat for cell, seat in seats.items()}, newest, winning)

    def counts(self, seat: int) -> Mapping[str, Text]:
        return {"side": msg(f"side.{seat}"), "discs": self.game.position.discs[seat].bit_count()}
