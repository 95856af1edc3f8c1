"""One move and what follows from it, for the hint to find its facts in."""

from collections.abc import Callable, Sequence
from functools import cached_property

from compendium.games.boards.positions import Move, Position, Rules


def passed(position: Position) -> Position:
    """As if the mover could let the other move."""
    return position._replace(mover=1 - position.mover, passed=None)


class Study:
    def __init__(self, rules: Rules, position: Position, move: Move) -> None:
        self.rules, self.before, self.move, self.seat = rules, position, move, position.mover
        self.after = rules.after(position, move)
        self.start, self.end = move.path[0], move.path[-1]
        self.name: Callable[[int], str] = rules.grid.name

    @cached_property
    def replies(self) -> Sequence[Move]:
        return self.rules.moves(self.after)

    @cached_property
    def follow_ups(self) -> Sequence[Move]:
        """The moves that the seat would have if it could move again."""
        return self.rules.moves(passed(self.after))
