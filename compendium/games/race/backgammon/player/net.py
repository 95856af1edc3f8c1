"""Judges a position with a small neural net, which `tools/backgammon_net.py` trains."""

import struct
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from typing import NamedTuple

from compendium.games.race.backgammon.board import BAR, OFF, STONES, Stones

WEIGHTS = Path(__file__).with_name("weights.bin")
"""Half-precision numbers: the hidden layer's weights by input, its biases, and the same for the outputs."""
HIDDEN = 80
Layer = tuple[float, ...]


class Chances(NamedTuple):
    win: float
    win_gammon: float
    """A part of `win`."""
    lose_gammon: float

    def turned(self) -> "Chances":
        return Chances(1 - self.win, self.lose_gammon, self.win_gammon)


def inputs(point: int, count: int) -> tuple[float, ...]:
    """What the net is told of one side's stones on one point."""
    return float(count == 1), float(count >= 2), float(count >= 3), count / 4, count * point / 60


class _Net:
    def __init__(self) -> None:
        stored = WEIGHTS.read_bytes()
        numbers = struct.unpack(f"<{len(stored) // 2}e", stored)
        rows = [numbers[start : start + HIDDEN] for start in range(0, len(numbers) - 3 * HIDDEN - 3, HIDDEN)]
        *self.first, self.first_bias = rows
        second = numbers[-3 * HIDDEN - 3 : -3]
        self.outputs = [(second[output::3], numbers[output - 3]) for output in range(3)]


_net = cache(_Net)


@cache
def _pull(place: int, count: int) -> Layer:
    """What so many stones on a place, counted through both sides, add to the hidden layer."""
    given = inputs(place % (BAR + 1), count)
    rows = _net().first[place * len(given) : (place + 1) * len(given)]
    return tuple(sum(map(mul, given, column)) for column in zip(*rows, strict=True))


def chances(stones: Stones) -> Chances:
    """For the side that is about to throw."""
    if stones.theirs[OFF] == STONES:
        return Chances(0, 0, float(not stones.mine[OFF]))
    net = _net()
    pulls = [_pull(place, count) for place, count in enumerate(stones.mine + stones.theirs) if count]
    hidden = [total if total > 0 else 0 for total in map(sum, zip(net.first_bias, *pulls, strict=True))]
    win, win_gammon, lose_gammon = (
        1 / (1 + exp(-bias - sum(map(mul, hidden, weights)))) for weights, bias in net.outputs
    )
    return Chances(
        win,
        0 if stones.theirs[OFF] else min(win, win_gammon),
        0 if stones.mine[OFF] else min(1 - win, lose_gammon),
    )
