"""Positions in FEN, and moves in short algebraic notation."""

import re
from collections.abc import Iterable

from compendium.games.boards.chess.moves import (
    CASTLINGS,
    FORWARD,
    GRID,
    KINGS,
    PAWNS,
    RULES,
    in_check,
    rook_path,
    with_passed,
)
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.message import Msg, msg

KINDS = {"p": "pawn", "n": "knight", "b": "bishop", "r": "rook", "q": "queen", "k": "king"}
_FEN = r"([1-8pnbrqkPNBRQK/]+) ([wb]) (-|(?=\S)K?Q?k?q?) (-|[a-h][36]) ([0-9]{1,4}) ([0-9]{1,5})"


def kind_of(piece: str) -> str:
    return KINDS[piece.lower()]


def read_fen(fen: str) -> tuple[Position, int, int]:
    """The position, its half-move clock, and how many turns have been played."""
    fields = re.fullmatch(_FEN, " ".join(fen.split()))
    if not fields:
        raise ValueError("a FEN has six fields: pieces, w or b, castling, en passant, clock and move number")
    placement, side, rights, passed, clock, number = fields.groups()
    ranks = re.sub(r"\d", lambda run: EMPTY * int(run[0]), placement).split("/")
    if len(ranks) != 8 or any(len(rank) != 8 for rank in ranks):
        raise ValueError("a FEN has eight ranks of eight squares")
    if int(number) < 1:
        raise ValueError("the move number counts from 1")
    position = Position("".join(reversed(ranks)), "wb".index(side), rights=rights.strip("-"))
    _check_pieces(position)
    if passed != "-":
        (square,), step = GRID.read(passed), FORWARD[position.mover]
        file = "".join(position.cells[each] for each in (square - step, square, square + step))
        if passed[1] != "63"[position.mover] or file != PAWNS[1 - position.mover] + 2 * EMPTY:
            raise ValueError(f"no pawn has just passed {passed}")
        position = with_passed(position, square)
    return position, int(clock), 2 * (int(number) - 1) + position.mover


def _check_pieces(position: Position) -> None:
    cells = position.cells
    if any(cells.count(king) != 1 for king in KINGS):
        raise ValueError("each side has exactly one king")
    if any(pawn in cells[:8] + cells[-8:] for pawn in PAWNS):
        raise ValueError("no pawn stands on rank 1 or 8")
    if in_check(cells, 1 - position.mover):
        raise ValueError("the side that is not to move is in check")
    for right in position.rights:
        king, _, rook, _ = CASTLINGS[right]
        if cells[king] + cells[rook] != ("KR" if right.isupper() else "kr"):
            raise ValueError(f"the castling right {right!r} needs its king and rook at home")


def algebraic(position: Position, move: Move, legal: Iterable[Move]) -> Msg:
    """Each language has its own letters for the pieces."""
    cells, (start, end) = position.cells, move.path
    after, sign = RULES.after(position, move), ""
    if in_check(after.cells, after.mover):
        sign = "+" if RULES.turns(after) else "#"
    if rook_path(cells, move):
        return msg("written.short" if end > start else "written.long", sign=sign)
    target = ("x" if move.takes else "") + GRID.name(end)
    if cells[start] not in PAWNS:
        twins = [m.path[0] for m in legal if m != move and m.path[1] == end]
        origin = _origin(start, [twin for twin in twins if cells[twin] == cells[start]])
        return msg("written.piece", piece=kind_of(cells[start]), to=origin + target, sign=sign)
    if move.takes:
        target = GRID.name(start)[0] + target
    if move.becomes:
        return msg("written.promotion", to=target, piece=kind_of(move.becomes), sign=sign)
    return msg("written.pawn", to=target, sign=sign)


def _origin(start: int, twins: list[int]) -> str:
    """As little of the square as tells the piece from those like it that could make the move."""
    name = GRID.name(start)
    if not twins:
        return ""
    return next((part for part in name if all(part not in GRID.name(twin) for twin in twins)), name)
