"""The points still to come on a Yams sheet with the best play, as `tools/yams_tables.py` worked them out.

There is a row for each set of filled boxes: two bytes for a total of 0 in the numbers, then a byte for what
each further point of that total adds.
"""

import lzma
from collections.abc import Collection, Sequence
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path

from compendium.games.dice.yams.forms import FORMS

STEPS_A_POINT = 4


def path_of(sheet: str) -> Path:
    return Path(__file__).with_name("tables") / f"yams-{sheet}.xz"


@cache
def _table(sheet: str) -> bytes:
    return lzma.decompress(path_of(sheet).read_bytes())


def to_come(sheet: str, filled: Collection[str]) -> Sequence[float]:
    """By the total of the numbers, up to that which earns the bonus. The bonus counts as still to come."""
    return _row(sheet, frozenset(filled))


@lru_cache(maxsize=64)
def _row(sheet: str, filled: frozenset[str]) -> Sequence[float]:
    form = FORMS[sheet]
    width = form.bonus_from + 2
    start = width * sum(1 << place for place, box in enumerate(form.boxes) if box in filled)
    high, *rises = _table(sheet)[start : start + width]
    return [(256 * high + steps) / STEPS_A_POINT for steps in accumulate(rises)]
