"""What the searches that look ahead turn by turn have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from math import inf
from typing import Generic, TypeVar

WIN = 100_000
"""Less one for each turn until it comes, so that the quickest is taken."""
DECIDED = WIN // 2
M = TypeVar("M")


class Spent(Exception):
    """The search has looked at all the positions it may."""


class Deepening(ABC, Generic[M]):
    """Searches the moves of one position ever deeper, for as long as its positions last."""

    def __init__(self) -> None:
        self.positions_left = inf
        self._bests: list[float] = []

    @abstractmethod
    def of_move(self, move: M, depth: int, floor: float) -> float:
        """What the move is worth; if that is no more than `floor`, the most that it can be worth."""

    def is_settled(self, depth: int, values: Iterable[float]) -> bool:
        """Whether a deeper search would find the same."""
        return all(abs(value) > DECIDED for value in values)

    def next_order(self, order: list[M], found: Mapping[M, float]) -> list[M]:
        """The best move stays the first."""
        return order

    def values(
        self, moves: Sequence[M], deepest: int, positions: float = inf, exact: bool = False
    ) -> dict[M, float]:
        """The best first, and of equal ones the earliest. Unless `exact`, the others' are only ceilings."""
        found, order = dict.fromkeys(moves, -inf), list(moves)
        with suppress(Spent):
            for depth in range(1, deepest + 1):
                if exact:
                    found = {move: self.of_move(move, depth, -inf) for move in order}
                    order.sort(key=found.__getitem__, reverse=True)
                else:
                    self._find_best(order, found, depth)
                self._bests.append(found[order[0]])
                if self.is_settled(depth, found.values() if exact else self._bests[-1:]):
                    break
                order = self.next_order(order, found)
                if depth == 1:
                    self.positions_left = positions
        return {move: min(found[move], found[order[0]]) for move in self.next_order(order, found)}

    def _find_best(self, order: list[M], found: dict[M, float], depth: int) -> None:
        """It works in place, so that what it has found is kept if the positions run out."""
        floor = -inf
        for move in list(order):
            found[move] = self.of_move(move, depth, floor)
            if found[move] > floor:
                floor = found[move]
                order.insert(0, order.pop(order.index(move)))

    def prospect(self, best: float) -> float:
        """The best value, steadied: a search flatters the side that moves last in it."""
        last_two = self._bests[-2:]
        if any(abs(value) > DECIDED for value in (best, *last_two)):
            return best
        return sum(last_two) / len(last_two)
