"""What a position of Four in a Row is judged by. `tools.four_weights` fits a small net to these features.

When the frame fills up, the odd rows fall to whoever moves at an even count of discs. That side is *first*.
"""

from pathlib import Path

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.rules import BOTTOM, FRAME, PITCH

WEIGHTS = Path(__file__).with_name("weights.xz")
"""For each feature, `LANES` little-endian numbers of 16 bits, each raised by `ZERO`."""
UNITS, ZERO = 40, 0x8000
LANES = 1 + 2 * UNITS
"""A plain sum, the units that speak for the first side, and those that speak against it."""
FOURS = [
    four
    for step in (1, PITCH - 1, PITCH, PITCH + 1)
    for first in bits_of(FRAME)
    if (four := sum(1 << first + index * step for index in range(4))) & FRAME == four
]
_ODD_ROWS = BOTTOM * 0b010101
_EVEN_ROWS = FRAME ^ _ODD_ROWS
_PATTERNS, _ENDINGS = 16, 3 * 3 * 2**5
_FIRST_CELL = _ENDINGS + 2 * len(FOURS) * _PATTERNS
FEATURES = _FIRST_CELL + 2 * FRAME.bit_length()


def threats(discs: int) -> int:
    """The cells, empty or not, that would give these discs four."""
    found = discs << 1 & discs << 2 & discs << 3
    for step in (PITCH - 1, PITCH, PITCH + 1):
        behind, ahead = discs << step, discs >> step
        found |= behind & behind << step & (discs << 3 * step | ahead)
        found |= ahead & ahead >> step & (discs >> 3 * step | behind)
    return found & FRAME


def _has_four(cells: int) -> bool:
    """Upright ones aside."""
    for step in (PITCH - 1, PITCH, PITCH + 1):
        pairs = cells & cells >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


def row_feature(side: int, index: int, discs: int) -> int:
    """The cells that a side holds of a four in which the other has none."""
    pattern = sum((discs >> cell & 1) << place for place, cell in enumerate(bits_of(FOURS[index])))
    return _ENDINGS + (side * len(FOURS) + index) * _PATTERNS + pattern


def cell_feature(side: int, cell: int) -> int:
    return _FIRST_CELL + 2 * cell + side


def ending_feature(first: int, second: int, first_threats: int, second_threats: int) -> int:
    """What each side can hope for as the frame fills: threats that none undercuts, and fours in its rows."""
    empty = FRAME ^ first ^ second
    ones, twos = first_threats & empty, second_threats & empty
    ones, twos = ones & ~(twos << 1 | twos << 3), twos & ~(ones << 1 | ones << 3)
    feature = 3 * min(2, (ones & _ODD_ROWS).bit_count()) + min(2, (twos & _ODD_ROWS).bit_count())
    for holds in (
        ones & _EVEN_ROWS,
        twos & _EVEN_ROWS,
        _has_four(first | empty & _ODD_ROWS),
        _has_four(second | empty & _EVEN_ROWS),
        empty.bit_count() % 2,
    ):
        feature = 2 * feature + (1 if holds else 0)
    return feature
