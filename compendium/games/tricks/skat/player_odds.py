"""A declarer's odds with ten cards, as a sum of weights for the jacks, the trumps and each side suit.

`tools/skat_weights.py` fits the weights to playouts. Cards are the bits of the game's own pack.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, combinations
from math import exp
from pathlib import Path

from compendium.games.tricks.skat.player_playout import ACES, JACKS, pack_of

WEIGHTS = Path(__file__).with_name("weights.json")
# Where each table of weights begins.
_SIZES = (2 * 16 * 3, 128, 16 * 8, 3 * 128, 2 * 12 * 5, 2 * 23, 256, 3)
_JACKS, _TRUMPS, _LENGTH, _SIDE, _ACES, _BANKED, _NULL_SUIT, _NULL_PLACE, FEATURES = accumulate(
    _SIZES, initial=0
)
_LOW_IN_NULL = 0x07070707
HOPELESS = -5.0


def features(name: str, ten: int, banked: int, place: int) -> tuple[int, ...]:
    """`banked` are the points in the skat, and `place` is 0 for forehand."""
    if name == "null":
        return (*(_NULL_SUIT + (ten >> at & 255) for at in (0, 8, 16, 24)), _NULL_PLACE + place)
    jacks, first, second, third, last = ten >> 28, ten & 127, ten >> 7 & 127, ten >> 14 & 127, ten >> 21 & 127
    if name == "grand":
        # A long suit is worth far more to one who can draw the jacks.
        in_control = jacks.bit_count() > 2 or jacks >= 0b1100 or (jacks > 0b1000 and not place)
        side, aces = _SIDE + (256 if in_control else 128), (ten & ACES).bit_count()
        own = _JACKS + (16 + jacks) * 3 + place, _ACES + (12 + jacks.bit_count()) * 5 + aces
        return (*own, _BANKED + 23 + banked, side + first, side + second, side + third, side + last)
    aces = (ten & ACES & (1 << 21) - 1).bit_count()
    return (
        _JACKS + jacks * 3 + place,
        _TRUMPS + last,
        _LENGTH + jacks * 8 + last.bit_count(),
        _ACES + (ten >> 21).bit_count() * 5 + aces,
        _BANKED + banked,
        _SIDE + first,
        _SIDE + second,
        _SIDE + third,
    )


def promise(name: str, cards: int) -> int:
    """How many trumps, top cards or low cards there are above the fewest with which the game has a hope."""
    if name == "null":
        return (cards & _LOW_IN_NULL).bit_count() - 5
    if name == "grand":
        return (cards & (JACKS | ACES)).bit_count() - 3
    return (cards >> 21).bit_count() - 4


def discards(name: str, cards: int, count: int = 2) -> Iterator[tuple[int, ...]]:
    """Trumps only if there is nothing else."""
    plain = cards & ~pack_of(name).trumps
    spare = plain if plain.bit_count() >= count else cards
    return combinations([bit for bit in pack_of(name).value if bit & spare], count)


def chance(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


class Odds:
    def __init__(self, weights: Sequence[float]) -> None:
        self._weight = weights.__getitem__

    def of(self, name: str, ten: int, banked: float, place: int) -> float:
        """The logarithm of the odds on winning."""
        if promise(name, ten) < 0:
            return HOPELESS
        return sum(map(self._weight, features(name, ten, int(banked), place)))

    def best(self, name: str, twelve: int, place: int) -> tuple[float, int]:
        """The odds after the best discard, and those two cards."""
        value = pack_of(name).value
        return max(
            (self.of(name, twelve ^ a ^ b, value[a] + value[b], place), a | b)
            for a, b in discards(name, twelve)
        )


@cache
def fitted() -> Odds:
    return Odds(json.loads(WEIGHTS.read_text("utf-8")))
