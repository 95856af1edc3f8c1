"""Learns the weights of Wolves and Sheep from games against itself: python -m tools.wolves_weights

It needs NumPy. Many games go on side by side, and each position's odds are drawn towards those that its
best move leads to. A light square is bit `(11 * rank + 9 - file) // 2`, so that a step is a shift by 5 or 6.
"""

import lzma
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np

from compendium.games.boards.wolves_and_sheep.player_patterns import (
    GRID,
    PATTERNS,
    PER_ODDS,
    WEIGHTS,
    WINDOWS,
)
from compendium.games.boards.wolves_and_sheep.rules import FLOCK, PACK

GAMES, ROUNDS = 1_000, 20_000
_PACE, _STRAYS, _SURE = 0.05, 0.04, 7
_PRESSING = 0.4
"""How much the wolves like each rank nearer the fold, as people and the lower levels do."""
_BLURS = 0.05, 0.4
"""By how much each side misjudges the odds. Against faultless wolves the flock would only give up."""
_PLACES = {s: (11 * GRID.rank(s) + 9 - GRID.file(s)) // 2 for s in GRID.squares if not GRID.is_dark(s)}
_BITS = np.array([1 << place for place in _PLACES.values()])
_RANKS = np.array([GRID.rank(square) for square in _PLACES])
_BOARD, _FOLD = _BITS.sum(), _BITS[_RANKS == 0].sum()
_STEPS = (5, 6, -5, -6)


class Boards(NamedTuple):
    sheep: Any
    wolves: Any

    def only(self, which: Any) -> "Boards":
        return Boards(self.sheep[which], self.wolves[which])

    @property
    def free(self) -> Any:
        return _BOARD & ~(self.sheep | self.wolves)


def _moved(bits: Any, step: int) -> Any:
    return bits << step if step > 0 else bits >> -step


def _each_bit(bits: Any) -> tuple[Any, Any]:
    """For every bit that is set, the index of its number, and the bit."""
    owners, found = [np.flatnonzero(bits)], []
    bits = bits[owners[0]]
    while True:
        found.append(bits & -bits)
        bits = bits ^ found[-1]
        if not len(left := np.flatnonzero(bits)):
            return np.concatenate(owners), np.concatenate(found)
        bits = bits[left]
        owners.append(owners[-1][left])


def _jumpers(boards: Boards, step: int) -> Any:
    return boards.wolves & _moved(boards.sheep & _moved(boards.free, -step), -step)


def _can_jump(boards: Boards) -> Any:
    return np.any([_jumpers(boards, step) for step in _STEPS], axis=0)


def _joined(parts: Iterable[tuple[Any, ...]]) -> list[Any]:
    return [np.concatenate(column) for column in zip(*parts, strict=True)]


def jumps(boards: Boards, movers: Any) -> tuple[Any, Boards]:
    """For each whole capture by one of `movers`, the index of its board, and the board after it."""
    parts = []
    for step in _STEPS:
        index, start = _each_bit(_jumpers(boards, step) & movers)
        end = _moved(start, 2 * step)
        parts.append(
            (index, boards.sheep[index] ^ _moved(start, step), boards.wolves[index] ^ start ^ end, end)
        )
    index, sheep, wolves, end = _joined(parts)
    if not len(index):
        return index, Boards(sheep, wolves)
    further, ends = jumps(Boards(sheep, wolves), end & ~_FOLD)
    stops = np.bincount(further, minlength=len(index)) == 0
    index, sheep, wolves = _joined([(index[stops], sheep[stops], wolves[stops]), (index[further], *ends)])
    return index, Boards(sheep, wolves)


def moves(boards: Boards, mover: int) -> tuple[Any, Boards]:
    """As `jumps`, for every legal move."""
    pieces, parts = boards.sheep, []
    if mover == PACK:
        index, jumped = jumps(boards, boards.wolves)
        pieces, parts = np.where(_can_jump(boards), 0, boards.wolves), [(index, *jumped)]
    for step in _STEPS if mover == PACK else _STEPS[:2]:
        index, start = _each_bit(pieces & _moved(boards.free, -step))
        after = list(boards.only(index))
        after[mover] ^= start | _moved(start, step)
        parts.append((index, *after))
    index, sheep, wolves = _joined(parts)
    return index, Boards(sheep, wolves)


class Learner:
    """A weight is the sum of one for its own window and one that all windows share."""

    def __init__(self) -> None:
        self._own, self._shared = np.zeros((2, len(WINDOWS) * PATTERNS)), np.zeros((2, PATTERNS))
        self._seen = np.full_like(self._own, 0.1), np.full_like(self._shared, 0.1)
        self.weights = np.zeros_like(self._own, np.float32)
        self._shifts = [min(_PLACES[square] for square in window) for window in WINDOWS]
        places = [_PLACES[square] - self._shifts[0] for square in reversed(WINDOWS[0])]
        self._mask = sum(1 << place for place in places)
        every = np.arange(self._mask + 1)
        self._digits = np.sum([3**n * (every >> place & 1) for n, place in enumerate(places)], 0, np.int16)

    def _patterns(self, boards: Boards) -> Any:
        """A row for each window."""
        shifts = np.array(self._shifts)[:, None]
        sheep, wolves = (self._digits.take(bits >> shifts & self._mask) for bits in boards)
        return sheep + 2 * wolves + PATTERNS * np.arange(len(WINDOWS))[:, None]

    def odds(self, boards: Boards, mover: int) -> Any:
        """The logarithm of the flock's, after any capture that is due."""
        odds = self.weights[mover].take(self._patterns(boards)).sum(axis=0)
        if mover == FLOCK:
            return np.where(boards.wolves & _FOLD, -_SURE, odds.clip(-_SURE, _SURE))
        free = boards.free
        odds[~np.any([boards.wolves & _moved(free, step) for step in _STEPS], axis=0)] = _SURE
        due = np.flatnonzero(_can_jump(boards))
        index, jumped = jumps(boards.only(due), boards.wolves[due])
        odds[due] = _SURE
        np.minimum.at(odds, due[index], self.odds(jumped, FLOCK).astype(np.float32))
        return odds.clip(-_SURE, _SURE)

    def learn(self, boards: Boards, mover: int, chances: Any, pace: float) -> None:
        """Each weight's steps get shorter as its slopes add up."""
        patterns = self._patterns(boards)
        errors = chances - _chance(self.weights[mover].take(patterns).sum(axis=0))
        slope = np.bincount(patterns.ravel(), np.tile(errors, len(WINDOWS)), self._own.shape[1])
        slopes = slope, slope.reshape(-1, PATTERNS).sum(axis=0)
        for weights, seen, each in zip((self._own, self._shared), self._seen, slopes, strict=True):
            met = np.flatnonzero(each != 0)
            seen[mover, met] = 0.995 * seen[mover, met] + each[met] ** 2
            weights[mover, met] += pace * each[met] / np.sqrt(seen[mover, met] + 0.1)
        self.weights[mover] = (self._own[mover].reshape(-1, PATTERNS) + self._shared[mover]).ravel()


def _chance(odds: Any) -> Any:
    return 1 / (1 + np.exp(-odds))


def _openings(count: int, luck: Any) -> Boards:
    """Half are the game's own. In the others a thinned flock is further up, and wins more often."""
    front = np.where(luck.random(count) < 0.5, 3, luck.integers(4, 9, count))[:, None]
    depth = np.where(front == 3, 4, luck.integers(2, 5, (count, 1)))
    grazing = (
        (front >= _RANKS) & (front - depth < _RANKS) & (luck.random((count, len(_BITS))) > 0.02 * (front - 3))
    )
    dens = np.argsort(luck.random(grazing.shape) + (front >= _RANKS))[:, :2]
    return Boards(grazing @ _BITS, _BITS[dens].sum(axis=1))


def play_a_turn(learner: Learner, boards: Boards, mover: int, pace: float, luck: Any) -> Boards:
    """Learn from each game's position, and give those that go on."""
    index, following = moves(boards, mover)
    sign, count = 1 if mover == FLOCK else -1, len(boards.sheep)
    odds = sign * learner.odds(following, 1 - mover).astype(float)
    appeal = odds - _PRESSING * _height(following.wolves) if mover == PACK else odds
    liking = np.exp((appeal - _most(index, appeal, count)) / _BLURS[mover])
    chances = np.bincount(index, liking * _chance(odds), count) / np.maximum(
        np.bincount(index, liking, count), 1
    )
    calm = np.full(count, True) if mover == FLOCK else ~_can_jump(boards)
    learner.learn(boards.only(calm), mover, (chances if mover == FLOCK else 1 - chances)[calm], pace)
    blur = np.where(luck.random(count) < _STRAYS, 2, _BLURS[mover])
    seeming = appeal + blur[index] * luck.gumbel(size=len(index))
    return following.only((seeming == _most(index, seeming, count)) & (following.wolves & _FOLD == 0))


def _height(wolves: Any) -> Any:
    """About the sum of the two wolves' ranks."""
    lower = wolves & -wolves
    return (np.log2(lower) + np.log2(wolves ^ lower)) / 5.5


def _most(index: Any, values: Any, count: int) -> Any:
    """For each move, the highest value in its game."""
    most = np.full(count, -np.inf)
    np.maximum.at(most, index, values)
    return most[index]


def learned(rounds: int) -> Any:
    learner, luck = Learner(), np.random.default_rng(0)
    boards = _openings(GAMES, luck)
    for done in range(rounds):
        for mover in (FLOCK, PACK):
            boards = play_a_turn(learner, boards, mover, _PACE * (1.05 - done / rounds), luck)
        fresh = _openings(GAMES - len(boards.sheep), luck)
        boards = Boards(*_joined([boards, fresh]))
        if done % 500 == 0:
            opening = Boards(_BITS[_RANKS < 4].sum(keepdims=True), _BITS[-3:-1].sum(keepdims=True))
            print(
                f"round {done}: the flock's chance is {_chance(learner.odds(opening, FLOCK))[0]:.2f}",
                flush=True,
            )
    return learner.weights


def save(weights: Any) -> None:
    WEIGHTS.write_bytes(lzma.compress(np.round(PER_ODDS * weights).astype("<i2").tobytes()))


if __name__ == "__main__":
    save(learned(ROUNDS))
