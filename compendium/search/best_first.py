"""A search for one player alone, which always goes on from the most promising position that it has met."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from heapq import heappop, heappush
from typing import Generic, Literal, TypeVar

P = TypeVar("P", bound=Hashable)
M = TypeVar("M")


@dataclass(frozen=True)
class Line(Generic[P, M]):
    moves: dict[P, M]
    """The move for each position on the way, the first one first."""
    end: Literal["won", "hopeless", "unknown"]
    """If it is not won, the line leads to the best position that was met."""


def best_first(
    start: P,
    onward: Callable[[P], Iterable[tuple[M, P]]],
    distance: Callable[[P], float],
    budget: int,
    step_cost: float,
) -> Line[P, M]:
    """`distance` is 0 for a won position. Each move adds `step_cost` to it, which keeps the line short."""
    came_by: dict[P, tuple[P, M] | None] = {start: None}
    best, least = start, float("inf") if distance(start) else 0.0
    queue = [(0.0, 0, 0, start)]
    while queue and least and budget:
        _, _, steps, position = heappop(queue)
        budget -= 1
        for move, then in onward(position):
            if then not in came_by:
                came_by[then] = position, move
                left = distance(then)
                heappush(queue, (left + step_cost * steps, -len(came_by), steps + 1, then))
                if left < least:
                    best, least = then, left
    backwards = []
    while step := came_by[best]:
        backwards.append(step)
        best = step[0]
    return Line(dict(reversed(backwards)), "won" if not least else "unknown" if queue else "hopeless")
