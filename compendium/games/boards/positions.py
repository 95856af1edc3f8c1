"""A board game's moves as pure functions, which is all that the computer needs to look ahead."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from compendium.games.boards.grid import Grid

EMPTY = "."


class Position(NamedTuple):
    cells: str
    """A letter for each square of the grid."""
    mover: int
    tally: tuple[int, int] = (0, 0)
    """What the board does not show of each seat: its stones in hand, or its captures towards a target."""
    rights: str = ""
    """A letter for each move that may be made only once, such as castling, and is still to be had."""
    passed: int | None = None
    """The square that the last move passed over, if its piece may be taken there."""


class Move(NamedTuple):
    """A whole turn."""

    path: tuple[int, ...]
    takes: tuple[int, ...] = ()
    becomes: str = ""
    """The kind of piece that the mover chooses, where a promotion gives a choice."""


def ahead(merits: Sequence[int]) -> int | None:
    """The seat with the greater merit, if they differ."""
    return None if merits[0] == merits[1] else int(merits[1] > merits[0])


@dataclass(frozen=True)
class Rules(ABC):
    grid: Grid

    sides: ClassVar[tuple[str, str]] = ("w", "b")
    """The letters of each seat's pieces, the plain piece first."""
    repetition_draws: ClassVar[bool] = False

    @abstractmethod
    def opening(self) -> Position:
        """The position in which a game starts."""

    @abstractmethod
    def turns(self, position: Position) -> Sequence[Move]:
        """The legal turns of a game that is not yet won."""

    def moves(self, position: Position) -> Sequence[Move]:
        return self.turns(position) if self.victor(position) is None else []

    def victor(self, position: Position) -> int | None:
        """The seat that has reached the game's own goal."""
        return None

    def winner(self, position: Position) -> int:
        """Who has won a position in which there is no move."""
        victor = self.victor(position)
        return 1 - position.mover if victor is None else victor

    def after(self, position: Position, move: Move) -> Position:
        cells = list(position.cells)
        cells[move.path[0]] = EMPTY
        for square in move.takes:
            cells[square] = EMPTY
        cells[move.path[-1]] = self.arrives_as(position, move)
        return Position("".join(cells), 1 - position.mover, self.tally_after(position, move))

    def arrives_as(self, position: Position, move: Move) -> str:
        return self.sides[position.mover][0]

    def tally_after(self, position: Position, move: Move) -> tuple[int, int]:
        return position.tally

    def largest_tally(self) -> int:
        return 0

    def in_play(self, square: int) -> bool:
        return True

    def pieces(self, position: Position, seat: int) -> int:
        return sum(map(position.cells.count, self.sides[seat]))

    def notation(self, move: Move) -> str:
        """The move as it is played and saved."""
        return "-".join(map(self.grid.name, move.path))

    def is_quiet(self, position: Position, move: Move) -> bool:
        """Whether the turn gains no ground. After any other, no earlier position can come again."""
        return not move.takes

    def quiet_limit(self, position: Position) -> int:
        """How many quiet turns in a row stop the game."""
        return 50

    def leader(self, position: Position) -> int | None:
        """Who wins at the quiet limit; None for a draw."""
        return None


def added(tally: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (tally[0], tally[1] + amount) if seat else (tally[0] + amount, tally[1])
