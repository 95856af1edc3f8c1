"""What international draughts is judged by. `tools.draughts_weights` fits a weight to each feature.

Features are those of one side; the other's are the same on the board turned round, and count against.
"""

from pathlib import Path

from compendium.games.boards.draughts.player_bits import BITS, GRID

WEIGHTS = Path(__file__).with_name("weights.xz")
"""For each feature two little-endian numbers of 16 bits: its worth on a full board, and on an empty one."""
PER_POINT = 4
"""A man is about 100 points."""
ALL_PIECES = 40


def _window(seat: int, file: int, rank: int) -> list[int]:
    """The dark squares of four files and ranks, counted from the seat's own corner."""
    squares = [(rank + up) * GRID.size + file + across for up in range(4) for across in range(4)]
    return [BITS[GRID.squares[-1 - square] if seat else square] for square in squares if square in BITS]


WINDOWS = [[_window(seat, file, rank) for rank in (0, 2) for file in (0, 2, 4, 6)] for seat in (0, 1)]
PATTERNS = 3**8
"""Of the men in one window, as a number whose digits are 1 for the side's own and 2 for the rival's."""
LEFT_WING, RIGHT_WING = (
    sum(bit for square, bit in BITS.items() if GRID.file(square) in files)
    for files in (range(4), range(6, 10))
)
KING_SQUARES = [[*BITS.values()], [*reversed(BITS.values())]]
MOST_SKEW = 8

# After the patterns of each window come these.
MAN = len(WINDOWS[0]) * PATTERNS
KING, FIRST_KING, TO_MOVE, SKEW = range(MAN + 1, MAN + 5)
KING_SQUARE = SKEW + MOST_SKEW + 1
FEATURES = KING_SQUARE + len(BITS)


def decisiveness(white: int, black: int, kings: int) -> float:
    """Once both have a king a lead counts for less, and three pieces seldom catch one."""
    if not (white & kings and black & kings):
        return 1
    return 0.5 if max(white.bit_count(), black.bit_count()) > 3 else 0.1
