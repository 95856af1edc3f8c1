"""What each piece is worth on each square, in hundredths of a pawn."""

from compendium.games.boards.chess.moves import GRID, KINGS, SIDES, arriving, rook_path
from compendium.games.boards.positions import EMPTY, Move, Position

WORTH = {"p": 100, "n": 320, "b": 335, "r": 500, "q": 950, "k": 0}
_ENDING = 1400
"""A king comes out once the rival's pieces, pawns apart, are worth no more than this."""
_SHELTER = (20, 35, 20, -10, 0, -10, 40, 20)
_ADVANCE, _PASSER = (0, 0, 3, 8, 16, 35, 70, 0), (0, 5, 10, 20, 40, 65, 100, 0)


class Evaluation:
    """The tables are made for one position, and serve for the few turns that a search looks ahead."""

    def __init__(self, position: Position) -> None:
        self._cells = cells = position.cells
        self._force = [sum(WORTH[p.lower()] * cells.count(p) for p in side[1:]) for side in SIDES]
        self._tables = {
            piece: [WORTH[piece.lower()] + self._placing(piece.lower(), seat, s) for s in GRID.squares]
            for seat, side in enumerate(SIDES)
            for piece in side
        }

    def worth(self, position: Position) -> int:
        """To the mover."""
        own, tables = SIDES[position.mover], self._tables
        pieces = ((square, piece) for square, piece in enumerate(position.cells) if piece != EMPTY)
        return sum(tables[p][square] if p in own else -tables[p][square] for square, p in pieces)

    def gain(self, cells: str, move: Move) -> int:
        """What the move adds to `worth`."""
        tables, (start, end) = self._tables, move.path
        gain = tables[arriving(cells, move)][end] - tables[cells[start]][start]
        if move.takes:
            return gain + tables[cells[move.takes[0]]][move.takes[0]]
        if rook := rook_path(cells, move):
            return gain + tables[cells[rook[0]]][rook[1]] - tables[cells[rook[0]]][rook[0]]
        return gain

    def _placing(self, kind: str, seat: int, square: int) -> int:
        file, rank = square % 8, 7 - square // 8 if seat else square // 8
        middle = min(file, 7 - file)
        centre, ending = middle + min(rank, 7 - rank), self._force[1 - seat] <= _ENDING
        if kind == "p":
            if ending:
                return _ADVANCE[rank] + (_PASSER[rank] if is_passed(self._cells, seat, square) else 0)
            return _ADVANCE[rank] + (-3, -3, 1, 10)[middle] * min(rank - 1, 2)
        if kind == "n":
            return 10 * centre - 30
        if kind == "b":
            return 4 * centre - (22 if rank == 0 else 8)
        if kind == "r":
            is_open = SIDES[seat][0] not in self._cells[file::8]
            return 3 * middle + (15 if is_open else 0) + (20 if rank == 6 else 0)
        if kind == "q":
            return 2 * centre if ending or rank < 2 else 0
        if not ending:
            return _SHELTER[file] - 25 * rank
        if self._force[seat] > self._force[1 - seat] + WORTH["n"]:
            # The king must help to give mate.
            return 2 * centre - 12 * GRID.distance(square, self._cells.index(KINGS[1 - seat]))
        return 12 * centre


def is_passed(cells: str, seat: int, square: int) -> bool:
    """Whether no rival pawn stands ahead on this file or the next."""
    file, rank = square % 8, square // 8
    files = (cells[each::8] for each in range(max(0, file - 1), min(8, file + 2)))
    return all(SIDES[1 - seat][0] not in (f[:rank] if seat else f[rank + 1 :]) for f in files)
