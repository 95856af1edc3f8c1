"""Adds up the fitted weights of international draughts.

A sum is a complex number, so that the worths on a full and on an empty board are added at once.
"""

import lzma
import struct
from collections.abc import Callable
from functools import lru_cache

from compendium.games.boards.draughts import player_patterns as features
from compendium.games.boards.draughts.player_patterns import ALL_PIECES, PATTERNS, WINDOWS, decisiveness

_WEIGHTS = [
    complex(*pair) for pair in struct.iter_unpack("<2h", lzma.decompress(features.WEIGHTS.read_bytes()))
]
_BLENDS = [complex(count, count - ALL_PIECES) / ALL_PIECES / features.PER_POINT for count in range(51)]
"""By the number of pieces. The real part of a sum times its blend is so many points."""
_TO_MOVE = _WEIGHTS[features.TO_MOVE]
# Most of the board stays the same over much of a search.
_remembered = lru_cache(maxsize=1 << 14)


def _digits(window: list[int]) -> dict[int, int]:
    """For each set of the window's squares, the pattern with a 1 for them."""
    digits = {0: 0}
    for place, bit in enumerate(window):
        digits |= {squares | bit: pattern + 3**place for squares, pattern in digits.items()}
    return digits


def _band(seat: int, first: int) -> tuple[int, Callable[[int, int], complex]]:
    """The squares of four windows side by side, and what the seat's men and the rival's on them are worth."""
    windows = [
        (n * PATTERNS, sum(WINDOWS[seat][n]), _digits(WINDOWS[seat][n])) for n in range(first, first + 4)
    ]

    @_remembered
    def worth(own: int, other: int) -> complex:
        total = 0j
        for start, squares, digits in windows:
            total += _WEIGHTS[start + digits[own & squares] + 2 * digits[other & squares]]
        return total

    return sum({bit for window in WINDOWS[seat][first : first + 4] for bit in window}), worth


@_remembered
def _force(seat: int, men: int, kings: int) -> complex:
    skew = abs((men & features.LEFT_WING).bit_count() - (men & features.RIGHT_WING).bit_count())
    total = men.bit_count() * _WEIGHTS[features.MAN] + _WEIGHTS[features.SKEW + min(skew, features.MOST_SKEW)]
    if kings:
        total += kings.bit_count() * _WEIGHTS[features.KING] + _WEIGHTS[features.FIRST_KING]
        places = enumerate(features.KING_SQUARES[seat], features.KING_SQUARE)
        total += sum(_WEIGHTS[feature] for feature, bit in places if bit & kings)
    return total


(_WHITE_HOME, _white_home), (_WHITE_FRONT, _white_front) = _band(0, 0), _band(0, 4)
(_BLACK_HOME, _black_home), (_BLACK_FRONT, _black_front) = _band(1, 0), _band(1, 4)


def worth(own: int, other: int, kings: int, mover: int) -> int:
    """To the mover."""
    white, black = (other, own) if mover else (own, other)
    blend, white_kings, black_kings = _BLENDS[(own | other).bit_count()], 0, 0
    if kings:
        blend *= decisiveness(white, black, kings)
        white_kings, black_kings = white & kings, black & kings
        white, black = white ^ white_kings, black ^ black_kings
    lead = (
        _force(0, white, white_kings)
        - _force(1, black, black_kings)
        + _white_home(white & _WHITE_HOME, black & _WHITE_HOME)
        + _white_front(white & _WHITE_FRONT, black & _WHITE_FRONT)
        - _black_home(black & _BLACK_HOME, white & _BLACK_HOME)
        - _black_front(black & _BLACK_FRONT, white & _BLACK_FRONT)
    )
    return int(((_TO_MOVE - lead if mover else _TO_MOVE + lead) * blend).real)
