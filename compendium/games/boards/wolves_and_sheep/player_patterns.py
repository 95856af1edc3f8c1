"""What Sharp judges Wolves and Sheep by. `tools.wolves_weights` learns a weight for each pattern."""

import lzma
import struct
from functools import cache, lru_cache
from operator import itemgetter
from pathlib import Path

from compendium.games.boards.grid import Grid
from compendium.games.boards.positions import EMPTY, Position
from compendium.games.boards.wolves_and_sheep.rules import SHEEP, WOLF

WEIGHTS = Path(__file__).with_name("weights.xz")
"""Little-endian numbers of 16 bits: by the seat to move, by window, and by pattern."""
PER_ODDS = 100
"""So many points make the flock's odds e times as good."""
GRID = Grid(10)
_CORNERS = (0, 2, 4, 6)
_WINDOW = [square for square in range(4 * GRID.size) if GRID.file(square) < 4 and not GRID.is_dark(square)]
WINDOWS = [[rank * GRID.size + file + s for s in _WINDOW] for rank in _CORNERS for file in _CORNERS]
"""The light squares of four files and ranks."""
PATTERNS = 3 ** len(_WINDOW)
"""Of a window, as a number whose digits are 1 for a sheep and 2 for a wolf, the highest first."""
_DIGITS = str.maketrans(EMPTY + SHEEP + WOLF, "012")
_ACROSS = [itemgetter(*window) for window in WINDOWS[: len(_CORNERS)]]


@cache
def _weights() -> list[int]:
    return [weight for (weight,) in struct.iter_unpack("<h", lzma.decompress(WEIGHTS.read_bytes()))]


@lru_cache(maxsize=1 << 14)
def _band(first: int, cells: str) -> int:
    """The worth of four ranks, which mostly stay the same over a search. `first` is a window's index."""
    digits, weights = cells.translate(_DIGITS), _weights()
    return sum(weights[n * PATTERNS + int("".join(read(digits)), 3)] for n, read in enumerate(_ACROSS, first))


def flocks_lead(position: Position) -> int:
    cells, first = position.cells, position.mover * len(WINDOWS)
    return (
        _band(first, cells[:40])
        + _band(first + 4, cells[20:60])
        + _band(first + 8, cells[40:80])
        + _band(first + 12, cells[60:])
    )
