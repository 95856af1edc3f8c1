"""Trains backgammon's net by playing against itself. Needs NumPy, and a few minutes of one core.

Many games are played at once, as rows of an array of shape (games, 2, 26): the side to move and then the
other, each laid out as a `Side`. After each batch the net is moved towards what it thought later in the game.
"""

import argparse
import struct
from typing import Any

import numpy as np

from compendium.games.race.backgammon.board import BAR, HOME, OFF, OPENING, STONES
from compendium.games.race.backgammon.player.net import HIDDEN, WEIGHTS, inputs

Array = Any
_GAMES_AT_ONCE = 400
_LATER = 0.6
"""How much a position learns from the rest of the game, and not only from the next position."""
_POINTS = np.arange(BAR + 1)
_INPUTS = np.array(
    [[inputs(point, count) for count in range(STONES + 1)] for point in range(BAR + 1)], np.float32
)
_INPUTS = _INPUTS.reshape(-1, _INPUTS.shape[-1])


def encoded(games: Array) -> Array:
    return np.take(_INPUTS, games + (STONES + 1) * _POINTS, axis=0).reshape(len(games), -1)


class Net:
    """Gives the side to move its chances to win, to win a gammon, and to lose one."""

    def __init__(self, rng: Any) -> None:
        width = 2 * len(_POINTS) * _INPUTS.shape[-1]
        shapes = ((width, HIDDEN), (HIDDEN,), (HIDDEN, 3), (3,))
        self.weights = [rng.normal(0, 0.08, shape).astype(np.float32) for shape in shapes]
        self.momenta = [np.zeros_like(weight) for weight in self.weights]
        self.spreads = [np.full_like(weight, 1e-6) for weight in self.weights]

    def forward(self, given: Array) -> tuple[Array, Array]:
        first, first_bias, second, second_bias = self.weights
        hidden = np.maximum(given @ first + first_bias, 0)
        return hidden, 1 / (1 + np.exp(-np.clip(hidden @ second + second_bias, -30, 30)))

    def chances(self, games: Array) -> Array:
        pieces = [games[start : start + 1024] for start in range(0, len(games), 1024)]
        chances = np.concatenate([self.forward(encoded(piece))[1] for piece in pieces])
        lost = games[:, 1, OFF] == STONES
        chances[lost] = (0, 0, 1)
        chances[games[:, 1, OFF] > 0, 1] = 0
        chances[games[:, 0, OFF] > 0, 2] = 0
        return chances

    def learn(self, games: Array, targets: Array, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        given = encoded(games)
        hidden, chances = self.forward(given)
        error = (chances - targets) / len(games)
        back = (error @ self.weights[2].T) * (hidden > 0)
        slopes = (given.T @ back, back.sum(0), hidden.T @ error, error.sum(0))
        for weight, momentum, spread, slope in zip(
            self.weights, self.momenta, self.spreads, slopes, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            spread += 0.002 * (slope * slope + 1e-20 - spread)
            weight -= rate * momentum / (np.sqrt(spread) + 1e-7)


def hopped(games: Array, dice: Array, limits: Array) -> tuple[Array, Array, Array]:
    """Every position one hop on from a point no higher than the limit, with its parent and that point."""
    mine, theirs = games[:, 0], games[:, 1]
    last = BAR - np.argmax(mine[:, ::-1] > 0, axis=1)
    rows, starts = np.nonzero((mine[:, 1:] > 0) & (_POINTS[1:] <= limits[:, None]))
    starts += 1
    ends = starts - dice[rows]
    lands = (ends > OFF) & (theirs[rows, BAR - np.maximum(ends, OFF)] < 2)
    leaves = (last[rows] <= HOME) & ((ends == OFF) | ((ends < OFF) & (starts == last[rows])))
    legal = (lands | leaves) & ((last[rows] < BAR) | (starts == BAR))
    rows, starts, ends = rows[legal], starts[legal], np.maximum(ends[legal], OFF)
    moved, each = games[rows], np.arange(len(rows))
    moved[each, 0, starts] -= 1
    moved[each, 0, ends] += 1
    hit = each[(ends > OFF) & (moved[each, 1, BAR - ends] == 1)]
    moved[hit, 1, BAR - ends[hit]] = 0
    moved[hit, 1, BAR] += 1
    return moved, rows, starts


def whole_plays(games: Array, throws: Array) -> tuple[Array, Array]:
    """The positions that each game's throw can leave, and the game that each belongs to."""
    unlike = np.nonzero(throws[:, 0] != throws[:, 1])[0]
    owners = np.concatenate([np.arange(len(games)), unlike])
    now, dice = games[owners], np.concatenate([throws, throws[unlike, ::-1]])
    limits, used = np.full(len(now), BAR), np.zeros(len(now), int)
    reached = [(now, owners, used)]
    for hop in range(4):
        limits = np.where((hop < 2) | (dice[:, 0] == dice[:, 1]), limits, OFF)
        now, rows, limits = hopped(now, dice[:, hop % 2], limits)
        owners, dice = owners[rows], dice[rows]
        used = used[rows] + dice[:, hop % 2]
        reached.append((now, owners, np.where(now[:, 0, OFF] == STONES, 99, used)))
    now, owners, used = (np.concatenate(column) for column in zip(*reached, strict=True))
    most = np.zeros(len(games), int)
    np.maximum.at(most, owners, used)
    return now[used == most[owners]], owners[used == most[owners]]


def for_the_other(chances: Array) -> Array:
    return np.stack([1 - chances[:, 0], chances[:, 2], chances[:, 1]], axis=1)


def self_play(net: Net, rng: Any) -> tuple[Array, Array]:
    """The positions of a batch of games, and what the net should have thought of each."""
    games = np.tile(np.array([OPENING, OPENING], np.int16), (_GAMES_AT_ONCE, 1, 1))
    turns = []
    while len(games):
        options, owners = whole_plays(games, rng.integers(1, 7, (len(games), 2)))
        options = options[:, ::-1]
        chances = for_the_other(net.chances(options))
        equity = 2 * chances[:, 0] + chances[:, 1] - chances[:, 2]
        best_first = np.lexsort((-equity, owners))
        chosen = best_first[np.searchsorted(owners[best_first], np.arange(len(games)))]
        going_on = options[chosen, 1, OFF] < STONES
        turns.append((games, chances[chosen], going_on))
        games = options[chosen[going_on]]
    later = np.zeros((0, 3), np.float32)
    for _, target, going_on in reversed(turns):
        target[going_on] += _LATER * (for_the_other(later) - target[going_on])
        later = target
    return np.concatenate([turn[0] for turn in turns]), np.concatenate([turn[1] for turn in turns])


def train(batches: int) -> Net:
    rng = np.random.default_rng(1)
    net = Net(rng)
    for batch in range(batches):
        games, targets = self_play(net, rng)
        rate = 0.002 * 0.03 ** (batch / batches)
        order = rng.permutation(len(games))
        for start in range(0, len(order), 128):
            net.learn(games[order[start : start + 128]], targets[order[start : start + 128]], rate)
        if batch % 20 == 0:
            print(f"{batch * _GAMES_AT_ONCE} games; {len(games) // _GAMES_AT_ONCE} turns a game", flush=True)
    return net


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=120_000)
    net = train(parser.parse_args().games // _GAMES_AT_ONCE)
    numbers = np.concatenate([weight.ravel() for weight in net.weights])
    WEIGHTS.write_bytes(struct.pack(f"<{len(numbers)}e", *numbers))


if __name__ == "__main__":
    main()
