"""Alpha-beta for any open game of two players, in which a player may move several times running."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from math import inf
from typing import Generic, Protocol, TypeVar

from compendium.search.alpha_beta import DECIDED, Deepening, Spent


class Turn(Protocol):
    """A position: it is hashable, and says whose move it is."""

    @property
    def mover(self) -> int: ...


P = TypeVar("P", bound=Turn)


class Tree(ABC, Generic[P]):
    """A game as the search sees it. No position may follow from itself."""

    @abstractmethod
    def moves(self, position: P) -> Sequence[int]:
        """Those worth a look, the likeliest first; none if `worth` is the last word."""

    @abstractmethod
    def after(self, position: P, move: int) -> P: ...

    @abstractmethod
    def worth(self, position: P) -> float:
        """To the mover. Beyond `DECIDED` it is a win or a loss."""

    def is_calm(self, position: P) -> bool:
        """Whether `worth` can be trusted. If not, the search goes on past its depth."""
        return True


def decided(margin: int) -> int:
    """The worth of a game that ends so many points ahead or behind."""
    if margin == 0:
        return 0
    return margin + (DECIDED if margin > 0 else -DECIDED)


class Lookahead(Deepening[int], Generic[P]):
    """Remembers what it has seen. Depth is spent when the turn passes by choice."""

    def __init__(self, tree: Tree[P], root: P) -> None:
        super().__init__()
        self._tree, self._root = tree, root
        self._guesses = 0
        """How often, at this depth, a value has rested on a position that was not followed to its end."""
        self._seen: dict[P, tuple[float, float, float, int]] = {}
        """The depth, the least and the most it is worth, and the best move."""

    def of_move(self, move: int, depth: int, floor: float) -> float:
        return self._of_move(self._root, move, depth, depth - 1, floor, inf)

    def is_settled(self, depth: int, values: Iterable[float]) -> bool:
        guesses, self._guesses = self._guesses, 0
        return not guesses or super().is_settled(depth, values)

    def next_order(self, order: list[int], found: Mapping[int, float]) -> list[int]:
        return sorted(found, key=lambda move: (move != order[0], -found[move]))

    def _of_move(self, position: P, move: int, again: int, passed: int, floor: float, top: float) -> float:
        """The depth below is `again` if the mover keeps the turn, and else `passed`."""
        after = self._tree.after(position, move)
        if after.mover == position.mover:
            return self._outlook(after, again, floor, top)
        return -self._outlook(after, passed, -top, -floor)

    def _outlook(self, position: P, depth: int, floor: float, top: float) -> float:
        self.positions_left -= 1
        if self.positions_left < 0:
            raise Spent
        tree = self._tree
        if depth <= 0 and tree.is_calm(position):
            self._guesses += 1
            return tree.worth(position)
        first = None
        if seen := self._seen.get(position):
            deep, least, most, first = seen
            if deep >= depth and (least >= top or most <= floor or least == most):
                if deep < inf:
                    self._guesses += 1
                return least if least >= top else most
        moves = tree.moves(position)
        if not moves:
            return tree.worth(position)
        if first is not None and first != moves[0]:
            moves = [first, *(move for move in moves if move != first)]
        below = depth - 1 if len(moves) > 1 else depth
        guesses, best, choice, bar = self._guesses, -inf, moves[0], floor
        for move in moves:
            found = self._of_move(position, move, depth, below, bar, top)
            if found > best:
                best, choice = found, move
                if best >= top:
                    break
                bar = max(bar, best)
        deep = inf if guesses == self._guesses else depth
        self._seen[position] = deep, best if best > floor else -inf, best if best < top else inf, choice
        return best
