"""Fits Four in a Row's weights to a perfect solver's verdicts: python -m tools.four_weights

It needs NumPy and `bitbully`.
"""

import json
from collections.abc import Iterator
from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.player_features import (
    FEATURES,
    FOURS,
    WEIGHTS,
    ending_feature,
    row_feature,
    threats,
)
from compendium.games.boards.four_in_a_row.rules import COLUMNS, PITCH, landings

GAMES, STEPS, SCALE = 14_000, 250, 100
JUDGED_AT = (12, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30)
"""Counts of discs. The solver has a book for 12, and is slow just after it."""
_LIKING = (2, 3, 4, 6, 4, 3, 2)


def calm_positions(rng: Random) -> Iterator[list[int]]:
    """The columns played so far, in a game of random moves that do not lose at once."""
    own, rival, played = 0, 0, list[int]()
    while len(played) <= JUDGED_AT[-1]:
        cells, danger = landings(own | rival), threats(rival)
        if cells & threats(own):
            return
        if len(played) in JUDGED_AT and not cells & danger:
            yield played
        if not (safe := [*bits_of((cells & danger or cells) & ~(danger >> 1))]):
            return
        (cell,) = rng.choices(safe, [_LIKING[cell // PITCH] for cell in safe])
        own, rival, played = rival, own | 1 << cell, [*played, cell // PITCH]


def features(columns: list[int]) -> list[int]:
    discs = [0, 0]
    for turn, column in enumerate(columns):
        discs[turn % 2] |= 1 << column * PITCH + columns[:turn].count(column)
    rows = [
        row_feature(side, index, discs[side])
        for side in (0, 1)
        for index, four in enumerate(FOURS)
        if four & discs[side] and not four & discs[1 - side]
    ]
    return [ending_feature(discs[0], discs[1], *map(threats, discs)), *rows]


def fit(samples: list[list[int]], results: list[int]) -> Any:
    """Logistic regression by Adam's steps; a result is 1 if the first side wins."""
    owner = np.repeat(np.arange(len(samples)), [*map(len, samples)])
    present, wanted = np.concatenate(samples), np.array(results)
    weights, drift, spread = np.zeros((3, FEATURES))
    for _ in range(STEPS):
        errors = np.tanh(np.bincount(owner, weights[present])) - wanted
        slope = np.bincount(present, errors[owner], FEATURES) + 8 * weights
        drift, spread = 0.9 * drift + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights = weights - 0.02 * drift / (np.sqrt(spread) + 1e-9)
    print(f"{len(samples)} positions, mean squared error {np.mean(errors**2):.3f}")
    return weights


def main() -> None:
    bitbully, rng = import_module("bitbully"), Random(0)
    solver, samples, results = bitbully.BitBully(), [], []
    for _ in range(GAMES):
        # Backwards, so that the solver has met the later positions.
        for columns in reversed([*calm_positions(rng)]):
            result = int(np.sign(solver.mtdf(bitbully.Board.from_moves(columns)))) * (-1) ** len(columns)
            samples += [features(columns), features([COLUMNS - 1 - column for column in columns])]
            results += [result, result]
    weights = [round(SCALE * weight) for weight in fit(samples, results)]
    WEIGHTS.write_text(json.dumps(weights, separators=(",", ":")) + "\n", "utf-8")


if __name__ == "__main__":
    main()
