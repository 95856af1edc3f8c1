"""How the chessmen move. White's are the capital letters, as in FEN."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from compendium.games.boards.grid import DIAGONALS, DOWN, STRAIGHTS, UP, Grid, neighbours, rays
from compendium.games.boards.positions import EMPTY, Move, Position, Rules

GRID = Grid(8)
SIDES = ("PNBRQK", "pnbrqk")
PAWNS, KNIGHTS, QUEENS, KINGS = "Pp", "Nn", "Qq", "Kk"
PROMOTIONS = "qrbn"
FORWARD = (8, -8)
QUIET_LIMIT = 100
OPENING = Position("RNBQKBNR" + "P" * 8 + EMPTY * 32 + "p" * 8 + "rnbqkbnr", 0, rights="KQkq")
CASTLINGS = {"K": (4, 6, 7, 5), "Q": (4, 2, 0, 3), "k": (60, 62, 63, 61), "q": (60, 58, 56, 59)}
"""For each right, where the king starts and ends, and where the rook does."""

_LEAPS = ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))
_DIRECTIONS = {"n": _LEAPS, "b": DIAGONALS, "r": STRAIGHTS, "q": DIAGONALS + STRAIGHTS}
_KNIGHT_STEPS, _KING_STEPS = neighbours(8, _LEAPS), neighbours(8, _DIRECTIONS["q"])
_PAWN_TAKES = neighbours(8, UP), neighbours(8, DOWN)
_DIAGONALS, _STRAIGHTS = rays(8, DIAGONALS), rays(8, STRAIGHTS)
_IN_LINE = [{square for ray in found for square in ray} for found in rays(8, _DIRECTIONS["q"])]


@cache
def ways(piece: str, start: int) -> list[list[tuple[int, Move, Move]]]:
    """The lines of any piece but a pawn: each square, the move to it, and the capture on it."""
    kind = piece.lower()
    lines: Sequence[Sequence[int]]
    if kind in "nk":
        lines = [[end] for end in (_KNIGHT_STEPS if kind == "n" else _KING_STEPS)[start]]
    else:
        lines = rays(8, _DIRECTIONS[kind])[start]
    return [[(end, Move((start, end)), Move((start, end), (end,))) for end in line] for line in lines]


@cache
def _pawn_moves(start: int, end: int, takes: tuple[int, ...] = ()) -> list[Move]:
    if GRID.rank(end) in (0, 7):
        return [Move((start, end), takes, kind) for kind in PROMOTIONS]
    return [Move((start, end), takes)]


def attacks(cells: str, seat: int, square: int) -> bool:
    """Whether a piece of the seat bears on the square."""
    pawn, knight, bishop, rook, queen, king = tuple(SIDES[seat])
    for slider, lines in ((bishop, _DIAGONALS), (rook, _STRAIGHTS)):
        for line in lines[square]:
            for other in line:
                if (piece := cells[other]) != EMPTY:
                    if piece in (slider, queen):
                        return True
                    break
    for piece, steps in ((knight, _KNIGHT_STEPS), (pawn, _PAWN_TAKES[1 - seat]), (king, _KING_STEPS)):
        for other in steps[square]:
            if cells[other] == piece:
                return True
    return False


def in_check(cells: str, seat: int) -> bool:
    return attacks(cells, 1 - seat, cells.index(KINGS[seat]))


def rook_path(cells: str, move: Move) -> tuple[int, int] | None:
    """How the rook goes, if the move is castling."""
    start, end = move.path
    if cells[start] in KINGS and abs(end - start) == 2:
        return (start + 3, start + 1) if end > start else (start - 4, start - 1)
    return None


def candidates(position: Position) -> list[Move]:
    """The moves that would be legal if the king could be left in check."""
    cells, mover = position.cells, position.mover
    own, rivals, pawn = SIDES[mover], SIDES[1 - mover], PAWNS[mover]
    found = _en_passant(position) + _castlings(position)
    for start, piece in enumerate(cells):
        if piece not in own:
            continue
        if piece == pawn:
            ahead = start + FORWARD[mover]
            if cells[ahead] == EMPTY:
                found += _pawn_moves(start, ahead)
                if start // 8 == (1, 6)[mover] and cells[ahead + FORWARD[mover]] == EMPTY:
                    found += _pawn_moves(start, ahead + FORWARD[mover])
            for end in _PAWN_TAKES[mover][start]:
                if cells[end] in rivals:
                    found += _pawn_moves(start, end, (end,))
            continue
        for line in ways(piece, start):
            for end, step, capture in line:
                if cells[end] != EMPTY:
                    if cells[end] in rivals:
                        found.append(capture)
                    break
                found.append(step)
    return found


def _en_passant(position: Position) -> list[Move]:
    end, mover = position.passed, position.mover
    if end is None:
        return []
    starts = [start for start in _PAWN_TAKES[1 - mover][end] if position.cells[start] == PAWNS[mover]]
    return [Move((start, end), (end - FORWARD[mover],)) for start in starts]


def _castlings(position: Position) -> list[Move]:
    cells, mover, found = position.cells, position.mover, []
    for right in position.rights:
        king, end, rook, crossed = CASTLINGS[right]
        if right not in SIDES[mover] or cells[min(king, rook) + 1 : max(king, rook)].strip(EMPTY):
            continue
        if not attacks(cells, 1 - mover, king) and not attacks(cells, 1 - mover, crossed):
            found.append(Move((king, end)))
    return found


def safe(position: Position, moves: Iterable[Move], checked: bool) -> list[Move]:
    """Those that leave the king out of check. Few can expose a king that is not `checked` already."""
    cells, mover = position.cells, position.mover
    king = cells.index(KINGS[mover])
    in_line, found = _IN_LINE[king], []
    for move in moves:
        start, end = move.path
        risky = checked or start == king or start in in_line or end == position.passed
        if not (risky and in_check(cells_after(cells, move), mover)):
            found.append(move)
    return found


def _carried(cells: str, start: int, end: int, piece: str) -> str:
    cells = cells[:start] + EMPTY + cells[start + 1 :]
    return cells[:end] + piece + cells[end + 1 :]


def arriving(cells: str, move: Move) -> str:
    piece = cells[move.path[0]]
    if move.becomes:
        return move.becomes.upper() if piece.isupper() else move.becomes
    return piece


def cells_after(cells: str, move: Move) -> str:
    start, end = move.path
    after = _carried(cells, start, end, arriving(cells, move))
    if move.takes and move.takes[0] != end:
        return after[: move.takes[0]] + EMPTY + after[move.takes[0] + 1 :]
    if rook := rook_path(cells, move):
        return _carried(after, *rook, cells[rook[0]])
    return after


def with_passed(position: Position, square: int) -> Position:
    """The square that a pawn has passed counts only if it can be taken there, as repetition requires."""
    noted = position._replace(passed=square)
    return noted if safe(noted, _en_passant(noted), checked=True) else position


def too_little_material(cells: str) -> bool:
    if any(piece in cells for piece in "PpRrQq"):
        return False
    knights = cells.count("N") + cells.count("n")
    colours = {GRID.is_dark(square) for square, piece in enumerate(cells) if piece in "Bb"}
    return knights + len(colours) <= 1


@dataclass(frozen=True)
class ChessRules(Rules):
    sides = SIDES
    repetition_draws = True

    def opening(self) -> Position:
        return OPENING

    def turns(self, position: Position) -> Sequence[Move]:
        return safe(position, candidates(position), in_check(position.cells, position.mover))

    def after(self, position: Position, move: Move) -> Position:
        cells, rights, (start, end) = position.cells, position.rights, move.path
        for right in rights:
            king, _, rook, _ = CASTLINGS[right]
            if start in (king, rook) or end == rook:
                rights = rights.replace(right, "")
        after = Position(cells_after(cells, move), 1 - position.mover, rights=rights)
        if cells[start] in PAWNS and abs(end - start) == 16:
            return with_passed(after, (start + end) // 2)
        return after

    def notation(self, move: Move) -> str:
        return "".join(map(GRID.name, move.path)) + move.becomes

    def is_quiet(self, position: Position, move: Move) -> bool:
        return not move.takes and position.cells[move.path[0]] not in PAWNS

    def quiet_limit(self, position: Position) -> int:
        return QUIET_LIMIT


RULES = ChessRules(GRID)
