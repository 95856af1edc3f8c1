"""The net that judges Four in a Row. Its sums lie side by side in one number, and are added all at once."""

import lzma
from itertools import combinations

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.player_features import (
    FOURS,
    LANES,
    UNITS,
    WEIGHTS,
    ZERO,
    cell_feature,
    row_feature,
)
from compendium.games.boards.four_in_a_row.rules import FRAME

_BITS = 16
_LANE = (1 << _BITS) - 1
_ZEROS = sum(ZERO << lane * _BITS for lane in range(LANES))
_FOR = sum(_LANE << lane * _BITS for lane in range(1, 1 + UNITS))
_AGAINST = _FOR << UNITS * _BITS


def _read_weights() -> list[int]:
    data, size = lzma.decompress(WEIGHTS.read_bytes()), LANES * _BITS // 8
    return [
        int.from_bytes(data[start : start + size], "little") - _ZEROS for start in range(0, len(data), size)
    ]


_WEIGHTS = _read_weights()


def _worths(side: int, index: int) -> dict[int, int]:
    """For each set of the side's discs in one of the fours."""
    cells = [1 << cell for cell in bits_of(FOURS[index])]
    held = (sum(some) for count in range(1, 5) for some in combinations(cells, count))
    return {0: 0} | {discs: _WEIGHTS[row_feature(side, index, discs)] for discs in held}


_ROWS = [(four, (_worths(0, index), _worths(1, index))) for index, four in enumerate(FOURS)]
_ROWS_THROUGH = {1 << cell: [row for row in _ROWS if row[0] >> cell & 1] for cell in bits_of(FRAME)}


def sums_of(first: int, second: int) -> int:
    sums = 0
    for side, (own, rival) in enumerate(((first, second), (second, first))):
        sums += sum(worths[side][four & own] for four, worths in _ROWS if not four & rival)
        sums += sum(_WEIGHTS[cell_feature(side, cell)] for cell in bits_of(own))
    return sums


def change(own: int, rival: int, cell: int) -> int:
    """What the mover's disc in this cell adds to the sums: by itself, and by the rows it builds or spoils."""
    side = (own | rival).bit_count() % 2
    added = _WEIGHTS[cell_feature(side, cell.bit_length() - 1)]
    for four, worths in _ROWS_THROUGH[cell]:
        if not four & rival:
            worth, held = worths[side], four & own
            added += worth[held | cell] - worth[held]
        elif not four & own:
            added -= worths[1 - side][four & rival]
    return added


def plain_lead(sums: int) -> int:
    """A rough guess at how much better the first side stands."""
    return (sums + ZERO & _LANE) - ZERO


def lead(sums: int, ending: int) -> int:
    """How much better the first side stands. A unit counts only if its sum is positive."""
    sums += _WEIGHTS[ending]
    raised = sums + _ZEROS
    positive = raised & _ZEROS
    units = raised & positive - (positive >> _BITS - 1)
    # The remainder adds up the lanes, as casting out nines adds up digits.
    return plain_lead(sums) + (units & _FOR) % _LANE - (units & _AGAINST) % _LANE
