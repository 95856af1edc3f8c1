"""Choosing among moves by trying each of them on the same guesses at what is hidden."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
Trial = Callable[[Sequence[T]], Iterable[float]]
"""Makes a fresh guess, and gives what each of the moves brings in it."""

_BATCH = 12
_HOPELESS = 2.2


def best_by_trial(usual: T, others: Iterable[T], trial: Trial[T], budget: int, caution: float = 0.7) -> T:
    """The usual move, unless another does better by `caution` standard errors. `budget` counts tries."""
    results: dict[T, list[float]] = {move: [] for move in (usual, *others)}
    leader = usual
    while len(results) > 1 and budget > 0:
        moves = list(results)
        for _ in range(_BATCH):
            for move, result in zip(moves, trial(moves), strict=True):
                results[move].append(result)
        budget -= _BATCH * len(moves)
        leader = max(moves, key=lambda move: sum(results[move]))
        ahead = results[leader]
        if len(ahead) > _BATCH:
            # What is left goes to the moves that may still be the best, and are not the leader's twins.
            for move in moves:
                twin = results[move] == ahead and len(ahead) > 3 * _BATCH
                if move != leader and (twin or _is_ahead(ahead, results[move], _HOPELESS)):
                    del results[move]
    if leader != usual and usual in results and not _is_ahead(results[leader], results[usual], caution):
        return usual
    return leader


def mean_results(moves: Sequence[T], trial: Trial[T], budget: int) -> dict[T, float]:
    """What each move brings on average, all on the same guesses. `budget` counts tries."""
    guesses = [list(trial(moves)) for _ in range(max(1, budget // len(moves)))]
    return {move: sum(results) / len(guesses) for move, *results in zip(moves, *guesses, strict=True)}


def _is_ahead(one: Sequence[float], other: Sequence[float], errors: float) -> bool:
    gaps = [a - b for a, b in zip(one, other, strict=True)]
    mean = sum(gaps) / len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return bool(mean > errors * (variance / len(gaps)) ** 0.5 + 1e-9)
