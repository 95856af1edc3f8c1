"""Valuing moves by trying each of them on the same guesses at what is hidden."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from compendium.message import Msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

T = TypeVar("T")
Trial = Callable[[Sequence[T]], Iterable[float]]
"""Makes a fresh guess, and gives what each of the moves brings in it."""

_BATCH = 12
_HOPELESS = 2.2
# The share of the tries that a brief look takes.
_BRIEFLY = 0.15


@dataclass(frozen=True)
class Tried(Generic[T]):
    values: Mapping[T, float]
    """What each move brings on average, the best first."""
    errors: Mapping[T, float]

    @property
    def best(self) -> T:
        return next(iter(self.values))

    def judged(self: "Tried[str]", scale: Scale, reason: Callable[[str], Msg]) -> Judgement:
        return Judgement(self.values, scale, reason, self.errors)


def try_moves(
    situation: Situation[Any],
    usual: str,
    others: Iterable[str],
    trial: Trial[str],
    tries: float,
    caution: float = 0.7,
) -> Tried[str]:
    """As `try_against`, with the sharp level's share of `tries`; or evenly, if moves are to be compared."""
    if situation.compared:
        return try_evenly(situation.compared, trial, situation.budget(tries))
    return try_against(usual, others, trial, situation.budget(tries), caution)


def try_beside(
    situation: Situation[Any],
    usual: str,
    others: Sequence[str],
    trial: Trial[str],
    tries: float,
    caution: float = 0.7,
) -> Tried[str]:
    """Where no other move may replace the usual one, all get a brief look, and none counts for more."""
    if situation.compared or set(others) - {usual}:
        return try_moves(situation, usual, others, trial, tries, caution)
    tried = try_evenly(situation.moves, trial, situation.budget(tries * _BRIEFLY))
    most = tried.values[usual]
    return Tried(
        {usual: most} | {move: min(value, most) for move, value in tried.values.items()}, tried.errors
    )


def try_against(usual: T, others: Iterable[T], trial: Trial[T], tries: int, caution: float = 0.7) -> Tried[T]:
    """The usual move counts as level with the best, unless it is `caution` standard errors behind."""
    results: dict[T, list[float]] = {move: [] for move in (usual, *others)}
    running, leader = list(results), usual
    if len(running) == 1:
        return Tried({usual: 0}, {usual: 0})
    while len(running) > 1 and tries > 0:
        for _ in range(_BATCH):
            for move, result in zip(running, trial(running), strict=True):
                results[move].append(result)
        tries -= _BATCH * len(running)
        leader = max(running, key=lambda move: sum(results[move]))
        if len(results[leader]) > _BATCH:
            running = [m for m in running if m == leader or _may_be_better(results[m], results[leader])]
    tried = _measured_from(leader, results)
    if usual in running and not _is_ahead(results[leader], results[usual], caution):
        behind = {move: value for move, value in tried.values.items() if move != usual}
        return Tried({usual: tried.values[leader], **behind}, tried.errors)
    return tried


def try_evenly(moves: Sequence[T], trial: Trial[T], tries: int) -> Tried[T]:
    guesses = [list(trial(moves)) for _ in range(max(2, tries // len(moves)))]
    results = {move: each for move, *each in zip(moves, *guesses, strict=True)}
    return _measured_from(max(moves, key=lambda move: sum(results[move])), results)


def _may_be_better(results: Sequence[float], leaders: Sequence[float]) -> bool:
    """What is left of the tries goes neither to hopeless moves nor to the leader's twins."""
    is_twin = results == leaders and len(leaders) > 3 * _BATCH
    return not (is_twin or _is_ahead(leaders, results, _HOPELESS))


def _measured_from(leader: T, results: Mapping[T, Sequence[float]]) -> Tried[T]:
    """A move that was dropped early is held against the leader on the guesses that both have had."""
    top = sum(results[leader]) / len(results[leader])
    gaps = {move: _gap(results[leader], results[move]) for move in results}
    order = sorted(results, key=lambda move: (move != leader, gaps[move][0]))
    return Tried({m: top - max(0, gaps[m][0]) for m in order}, {m: gaps[m][1] for m in order})


def _gap(one: Sequence[float], other: Sequence[float]) -> tuple[float, float]:
    """The mean difference, and its standard error."""
    gaps = [a - b for a, b in zip(one, other, strict=False)]
    mean = sum(gaps) / len(gaps)
    variance = sum((gap - mean) ** 2 for gap in gaps) / (len(gaps) - 1)
    return mean, (variance / len(gaps)) ** 0.5


def _is_ahead(one: Sequence[float], other: Sequence[float], errors: float) -> bool:
    mean, error = _gap(one, other)
    return mean > errors * error + 1e-9
