"""Fits Four in a Row's weights to a perfect solver's verdicts: python -m tools.four_weights

It needs NumPy, SciPy and `bitbully`.
"""

import lzma
from collections.abc import Iterator
from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.player_features import (
    FEATURES,
    FOURS,
    LANES,
    UNITS,
    WEIGHTS,
    ZERO,
    cell_feature,
    ending_feature,
    row_feature,
    threats,
)
from compendium.games.boards.four_in_a_row.rules import COLUMNS, FRAME, PITCH, landings

GAMES, EPOCHS, BATCH, SCALE = 80_000, 16, 2048, 128
JUDGED_AT = (12, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
"""Counts of discs. The solver has a book for 12, and is slow just after it."""
_LIKING = (2, 3, 4, 6, 4, 3, 2)


def calm_positions(rng: Random) -> Iterator[tuple[list[int], int, int]]:
    """The columns played and each side's discs, in a game of random moves that do not lose at once."""
    own, rival, played = 0, 0, list[int]()
    while len(played) <= JUDGED_AT[-1]:
        cells, danger = landings(own | rival), threats(rival)
        if cells & threats(own):
            return
        if len(played) in JUDGED_AT and not cells & danger:
            yield (played, rival, own) if len(played) % 2 else (played, own, rival)
        if not (safe := [*bits_of((cells & danger or cells) & ~(danger >> 1))]):
            return
        (cell,) = rng.choices(safe, [_LIKING[cell // PITCH] for cell in safe])
        own, rival, played = rival, own | 1 << cell, [*played, cell // PITCH]


def mirrored(discs: int) -> int:
    columns = (discs >> column * PITCH & (1 << PITCH) - 1 for column in reversed(range(COLUMNS)))
    return sum(cells << column * PITCH for column, cells in enumerate(columns))


def solved_positions() -> Any:
    """A row for each: both sides' discs, the ending feature, and the result for the first side."""
    bitbully, rng = import_module("bitbully"), Random(0)
    solver, rows = bitbully.BitBully(), []
    for _ in range(GAMES):
        # Backwards, so that the solver has met the later positions.
        for columns, first, second in reversed([*calm_positions(rng)]):
            score = solver.mtdf(bitbully.Board.from_moves(columns)) * (-1) ** len(columns)
            ending = ending_feature(first, second, threats(first), threats(second))
            rows += [(first, second, ending, score), (mirrored(first), mirrored(second), ending, score)]
    return np.array(rows)


def features(positions: Any) -> Any:
    """A sparse matrix with a row for each position."""
    owners, present = [np.arange(len(positions))], [positions[:, 2]]
    for side in (0, 1):
        own, other = positions[:, side].copy(), positions[:, 1 - side].copy()
        for index, four in enumerate(FOURS):
            owners.append(np.flatnonzero((own & four != 0) & (other & four == 0)))
            present.append(np.asarray(row_feature(side, index, own[owners[-1]])))
        for cell in bits_of(FRAME):
            owners.append(np.flatnonzero(own >> cell & 1))
            present.append(np.full(len(owners[-1]), cell_feature(side, cell)))
    places = np.concatenate(owners, dtype=np.int32), np.concatenate(present, dtype=np.int32)
    ones = np.ones(len(places[0]), np.float32)
    return import_module("scipy.sparse").csr_array((ones, places), (len(positions), FEATURES))


def fit(positions: Any) -> Any:
    """By Adam's steps. The plain sum is fitted to the results by itself, and the units to what it leaves."""
    luck, signs = np.random.default_rng(0), np.repeat([1, -1], UNITS).astype(np.float32)
    positions = luck.permutation(positions)
    samples, results = features(positions), np.sign(positions[:, 3]).astype(np.float32)
    batches = [(samples[n : n + BATCH], results[n : n + BATCH]) for n in range(0, len(results), BATCH)]
    weights = luck.normal(0, 0.03, (FEATURES, LANES)).astype(np.float32)
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    for epoch in range(EPOCHS):
        pace, squares = 0.005 * (1 - epoch / EPOCHS) ** 1.5, 0
        for batch, wanted in batches:
            sums = batch @ weights
            errors = np.tanh(sums[:, 0] + np.maximum(sums[:, 1:], 0) @ signs) - wanted
            blame = np.column_stack(
                [np.tanh(sums[:, 0]) - wanted, np.outer(errors, signs) * (sums[:, 1:] > 0)]
            )
            slope = batch.T @ blame + 0.02 * weights
            drift, spread = 0.9 * drift + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
            weights -= pace * drift / (np.sqrt(spread) + 1e-6)
            squares += errors @ errors
        print(f"{len(results)} positions, mean squared error {squares / len(results):.3f}", flush=True)
    return weights


def main() -> None:
    weights = np.round(SCALE * fit(solved_positions())) + ZERO
    WEIGHTS.write_bytes(lzma.compress(weights.astype("<u2").tobytes()))


if __name__ == "__main__":
    main()
