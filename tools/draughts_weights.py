"""Fits the weights of international draughts to searched scores: python -m tools.draughts_weights

It needs NumPy, SciPy and Scan 2.0 (see `tools.scan`), which searches positions of half-random games.
"""

import lzma
from collections.abc import Callable, Iterator
from importlib import import_module
from itertools import chain
from random import Random
from typing import Any

import numpy as np

from compendium.games.boards.draughts import player_patterns as patterns
from compendium.games.boards.draughts.player_bits import (
    INTERNATIONAL,
    Board,
    after,
    board_of,
    captures,
    turns,
)
from tools import scan

SCORED_GAMES, CHOOSING_GAMES, EPOCHS, BATCHES = 1_000, 15_000, 24, 60
_CHOOSES_AT, _LONGEST_GAME, _STRAYS = 3, 130, 0.15
_SPREAD, _WILD, _BLUR, _PACE, _LOOSE = 300, 15, 9, 0.07, 300
_PART_SIZES = (1, 8, 5, 4, 4, 3, 3, 3, 3)
"""How many points a part is expected to be, by the number of its men."""
_RECKLESS = 0.12
"""The share of the random moves that may offer a piece."""
_HOPELESS, _FEWEST_PIECES, _MOST_SEARCHES = 450, 5, 24


def _is_calm(board: Board) -> bool:
    return not captures(board.own, board.other, board.kings) and not captures(
        board.other, board.own, board.kings
    )


def _balance(board: Board) -> tuple[int, int]:
    """White's lead in pieces, and in kings."""
    white, black = (board.other, board.own) if board.mover else (board.own, board.other)
    return white.bit_count() - black.bit_count(), (white & board.kings).bit_count() - (
        black & board.kings
    ).bit_count()


def _at_random(board: Board, rng: Random) -> Board:
    following = [after(board, turn) for turn in turns(board)]
    safe = [each for each in following if not captures(each.own, each.other, each.kings)]
    return rng.choice(safe if safe and rng.random() > _RECKLESS else following or [board])


def _opened(engine: scan.Scan, rng: Random) -> Board:
    engine.forget()
    board = board_of(INTERNATIONAL.opening())
    for _ in range(rng.randrange(4, 16)):
        board = _at_random(board, rng)
    return board


def scored_positions(engine: scan.Scan, seed: int) -> Iterator[tuple[int, ...]]:
    """The game, a board and its score for the mover. A game follows each searched line, and then strays."""
    rng = Random(seed)
    board = _opened(engine, rng)
    for _ in range(_MOST_SEARCHES):
        if not turns(board) or (board.own | board.other).bit_count() < _FEWEST_PIECES:
            return
        _, score, line = engine.think([board], scan.TELLS_FROM)
        calm = [each for each in line if _is_calm(each)]
        # Before a combination, the score is not yet to be seen on the board.
        for each in calm:
            if _balance(each)[0] == _balance(calm[-1])[0]:
                yield seed, *each, score if each.mover == board.mover else -score
        if abs(score) > _HOPELESS:
            return
        board = line[-1]
        # Mostly it is the side that is ahead that strays, which keeps the game open.
        if (score > 0) != (board.mover == line[0].mover) and len(line) > 2 and rng.random() < 0.8:
            board = line[-2]
        board = _at_random(board, rng)


def choices(engine: scan.Scan, seed: int) -> Iterator[tuple[int, ...]]:
    """The game, a board that a quiet move leads to, and whether it is the chosen one, which comes first."""
    rng = Random(-1 - seed)
    board = _opened(engine, rng)
    for _ in range(_LONGEST_GAME):
        legal, own, other = turns(board), board.own.bit_count(), board.other.bit_count()
        if not legal or own + other <= _FEWEST_PIECES or (abs(own - other) > 2 and not legal[0][1]):
            return
        chosen = after(board, engine.think([board], _CHOOSES_AT).turn if legal[1:] else legal[0])
        following = (after(board, turn) for turn in legal if not turn[1])
        quiet = [each for each in following if not captures(each.own, each.other, each.kings)]
        if chosen in quiet and len(quiet) > 1:
            yield seed, *chosen, True
            yield from ((seed, *each, False) for each in quiet if each != chosen)
        board = rng.choice(quiet) if quiet and rng.random() < _STRAYS else chosen


def gathered(game: Callable[[scan.Scan, int], Iterator[tuple[int, ...]]], games: int) -> Any:
    with scan.started() as engine:
        rows = chain.from_iterable(game(engine, seed) for seed in range(games))
        return np.fromiter(rows, np.dtype((np.int64, 6)))


class Batch:
    """Some rows, and the features of their boards as the mover has them."""

    def __init__(self, rows: Any) -> None:
        _, own, other, kings, mover, self.verdicts = rows.T
        sides = np.where(mover, other, own), np.where(mover, own, other)
        everyone = np.arange(len(rows))
        entries = [(everyone, np.full(len(rows), patterns.TO_MOVE), np.ones(len(rows)))]
        for seat in (0, 1):
            sign = np.where(mover == seat, 1, -1)
            for feature, count in _features(seat, sides[seat], sides[1 - seat], kings):
                feature, count = np.broadcast_arrays(feature, sign * count)
                entries.append((everyone[count != 0], feature[count != 0], count[count != 0]))
        owners, present, counts = map(np.concatenate, zip(*entries, strict=True))
        places = owners.astype(np.int32), present.astype(np.int32)
        shape = len(rows), patterns.FEATURES
        self._matrix = import_module("scipy.sparse").csr_array((counts.astype(np.float32), places), shape)
        full = np.bitwise_count(own | other) / patterns.ALL_PIECES
        decisive = np.array([*map(patterns.decisiveness, own.tolist(), other.tolist(), kings.tolist())])
        self._blends = (np.column_stack([full, 1 - full]) * decisive[:, None]).astype(np.float32)

    def worths(self, weights: Any) -> Any:
        return (self._matrix @ weights * self._blends).sum(axis=1)

    def slope(self, blame: Any) -> Any:
        return self._matrix.T @ (self._blends * blame[:, None].astype(np.float32))


def _features(seat: int, own: Any, other: Any, kings: Any) -> Iterator[tuple[Any, Any]]:
    """Each feature, and how often it is there."""
    men, rivals, crowned = own & ~kings, other & ~kings, own & kings
    for index, window in enumerate(patterns.WINDOWS[seat]):
        digits = (3**place * ((men & bit > 0) + 2 * (rivals & bit > 0)) for place, bit in enumerate(window))
        yield index * patterns.PATTERNS + sum(digits), 1
    left, right = (
        np.bitwise_count(men & wing).astype(int) for wing in (patterns.LEFT_WING, patterns.RIGHT_WING)
    )
    yield patterns.SKEW + np.minimum(abs(left - right), patterns.MOST_SKEW), 1
    yield patterns.MAN, np.bitwise_count(men)
    yield patterns.KING, np.bitwise_count(crowned)
    yield patterns.FIRST_KING, crowned > 0
    for feature, bit in enumerate(patterns.KING_SQUARES[seat], patterns.KING_SQUARE):
        yield feature, crowned & bit > 0


def _score_blame(batch: Batch, weights: Any) -> tuple[Any, float]:
    """A score counts by the chance to win that it stands for, and a wild one does not count for much."""
    found = np.tanh(batch.worths(weights) / _SPREAD)
    errors = _SPREAD * (found - np.tanh(batch.verdicts / _SPREAD))
    return np.clip(errors, -_WILD, _WILD) * (1 - found**2) / _WILD**2, float(np.mean(abs(errors)))


def _choice_blame(batch: Batch, weights: Any) -> tuple[Any, float]:
    """The chosen move should be the likeliest, if each `_BLUR` of worth makes a move e times as likely."""
    firsts, group = np.flatnonzero(batch.verdicts), np.cumsum(batch.verdicts) - 1
    gains = -batch.worths(weights) / _BLUR
    odds = np.exp(gains - np.maximum.reduceat(gains, firsts)[group])
    likely = odds / np.add.reduceat(odds, firsts)[group]
    return (batch.verdicts - likely) / _BLUR, float(np.mean(odds[firsts] == 1))


def _spread_out(parts: Any, backwards: bool = False) -> Any:
    """A pattern is worth the sum of a part for each set of its men, so that a rare one leans on common ones.

    Each has a mean, and an amount that is added early and taken away late. A slope goes `backwards`.
    """
    weights = parts @ np.array([[1, 1], [1, -1]], np.float32)
    for place in range(8):
        digits = weights[: patterns.MAN].reshape(-1, 3, 2 * 3**place)
        if backwards:
            digits[:, 0] += digits[:, 1] + digits[:, 2]
        else:
            digits[:, 1:] += digits[:, :1]
    return weights


def fit(scored: Any, chosen: Any) -> Any:
    """By Adam's steps. The more men a part is for, the more it is held near 0."""
    batches = [[Batch(rows[rows[:, 0] % BATCHES == n]) for rows in (scored, chosen)] for n in range(BATCHES)]
    men = sum(np.arange(patterns.MAN) // 3**place % 3 > 0 for place in range(8))
    sizes = np.full((patterns.FEATURES, 2), _LOOSE, np.float32)
    sizes[: patterns.MAN] = np.outer(np.take(_PART_SIZES, men), (1, 0.7))
    sizes[patterns.SKEW :] = _PART_SIZES[1]
    parts = np.zeros_like(sizes)
    parts[[patterns.MAN, patterns.KING, patterns.FIRST_KING], 0] = 100, 150, 100
    drift, spread, luck = np.zeros_like(parts), np.zeros_like(parts), Random(0)
    for epoch in range(EPOCHS):
        pace = _PACE * np.minimum(sizes, 10) * (1 - epoch / EPOCHS) ** 2
        for scores, moves in luck.sample(batches, BATCHES):
            weights = _spread_out(parts)
            (off, error), (unlike, hits) = _score_blame(scores, weights), _choice_blame(moves, weights)
            slope = (
                _spread_out(scores.slope(off) + moves.slope(unlike), backwards=True)
                + parts / sizes**2 / BATCHES
            )
            drift, spread = 0.9 * drift + 0.1 * slope, 0.995 * spread + 0.005 * slope**2
            parts -= pace * drift / (np.sqrt(spread) + 1e-6)
        print(f"scores are off by {error:.1f}; the same move in {hits:.1%}", flush=True)
    return _spread_out(parts)


def save(weights: Any) -> None:
    patterns.WEIGHTS.write_bytes(
        lzma.compress(np.round(patterns.PER_POINT * weights).astype("<i2").tobytes())
    )


if __name__ == "__main__":
    save(fit(gathered(scored_positions, SCORED_GAMES), gathered(choices, CHOOSING_GAMES)))
