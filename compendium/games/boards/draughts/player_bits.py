"""International draughts on bits, which a search can go through several times as fast as on letters.

A dark square is bit `(11 * rank + file) // 2`. A step is then a shift by 5 or 6, and one over the edge
lands on a bit that is no square.
"""

from typing import NamedTuple

from compendium.games.boards.draughts.moves import KINGS, DraughtsRules
from compendium.games.boards.filling import bits_of
from compendium.games.boards.grid import DIAGONALS, Grid, rays
from compendium.games.boards.positions import Move, Position

GRID = Grid(10)
INTERNATIONAL = DraughtsRules(GRID, most_pieces=True, flying=True)
BITS = {s: 1 << (11 * GRID.rank(s) + GRID.file(s)) // 2 for s in GRID.squares if GRID.is_dark(s)}
BOARD = sum(BITS.values())
CROWNING = tuple(sum(bit for square, bit in BITS.items() if GRID.rank(square) == rank) for rank in (9, 0))
_RAYS = {bit: [[BITS[s] for s in ray] for ray in rays(10, DIAGONALS)[start]] for start, bit in BITS.items()}
_JUMPS = {bit: [(ray[0], ray[1]) for ray in found if len(ray) > 1] for bit, found in _RAYS.items()}

Turn = tuple[int, int]
"""The squares that a piece leaves and ends on, which cancel out in a round trip; and those that it takes."""


class Board(NamedTuple):
    own: int
    other: int
    kings: int
    mover: int


def board_of(position: Position) -> Board:
    sides, mover = INTERNATIONAL.sides, position.mover
    own, other, kings = (
        sum(bit for square, bit in BITS.items() if position.cells[square] in letters)
        for letters in (sides[mover], sides[1 - mover], KINGS)
    )
    return Board(own, other, kings, mover)


def turn_of(move: Move) -> Turn:
    return BITS[move.path[0]] ^ BITS[move.path[-1]], sum(BITS[square] for square in move.takes)


def after(board: Board, turn: Turn) -> Board:
    (own, other, kings, mover), (way, taken) = board, turn
    kings = kings ^ way if kings & way else kings | way & CROWNING[mover]
    return Board(other ^ taken, own ^ way, kings & ~taken, 1 - mover)


def turns(board: Board) -> list[Turn]:
    return captures(*board[:3]) or [(way, 0) for way in steps(*board)]


def steps(own: int, other: int, kings: int, mover: int) -> list[int]:
    free, men, found = BOARD ^ own ^ other, own & ~kings, []
    for shift in (5, 6):
        lower_ends = men >> shift & free if mover else men & free >> shift
        while lower_ends:
            end = lower_ends & -lower_ends
            lower_ends ^= end
            found.append(end | end << shift)
    if own & kings:
        for place in bits_of(own & kings):
            king = 1 << place
            for ray in _RAYS[king]:
                for end in ray:
                    if not end & free:
                        break
                    found.append(king | end)
    return found


def jumpers(own: int, other: int) -> int:
    """The pieces that can jump a neighbour."""
    free = BOARD ^ own ^ other
    return own & (
        (other & free >> 5) >> 5
        | (other & free >> 6) >> 6
        | (other & free << 5) << 5
        | (other & free << 6) << 6
    )


def captures(own: int, other: int, kings: int) -> list[Turn]:
    """Those that take the most."""
    free, men, found = BOARD ^ own ^ other, jumpers(own, other) & ~kings, []
    while men:
        man = men & -men
        men ^= man
        chains = [(man, 0)]
        for place, taken in chains:
            for over, end in _JUMPS[place]:
                if over & other and not over & taken and end & (free | man):
                    chains.append((end, taken | over))
                    found.append((man ^ end, taken | over))
    if own & kings:
        for place in bits_of(own & kings):
            found += _flights(1 << place, other, free | 1 << place)
    if len(found) < 2:
        return found
    most = max([taken.bit_count() for _, taken in found])
    return [turn for turn in dict.fromkeys(found) if turn[1].bit_count() == most]


def _flights(king: int, other: int, free: int) -> list[Turn]:
    """A king's captures, finished or not."""
    chains = [(king, 0)]
    for place, taken in chains:
        for ray in _RAYS[place]:
            victim = 0
            for square in ray:
                if square & free:
                    if victim:
                        chains.append((square, taken | victim))
                elif victim or not square & other or square & taken:
                    break
                else:
                    victim = square
    return [(king ^ end, taken) for end, taken in chains[1:]]
