"""What the search needs to know of a board game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from operator import getitem
from typing import Any, ClassVar, Generic

from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.games.boards.rules import BoardGame, R
from compendium.message import Msg
from compendium.search.alpha_beta import Deepening

PIECE = 100


def marking(letters: str) -> bytes:
    """For `int(cells.translate(marking), 2)`: a bit for each square with one of these letters."""
    return bytes(ord("1" if chr(code) in letters else "0") for code in range(256))


class Evaluation(ABC, Generic[R]):
    sharp_positions: ClassVar[int] = 40_000
    steady_turns = 3
    oversights: ClassVar[float] = 0.1
    """How often the gentle level forgets the reply: so often that a beginner wins half the games."""
    blur: ClassVar[float] = 25
    """By how much it misjudges a position."""
    spread: ClassVar[float] = 250
    """The lead that wins seven games in eight."""
    follows_captures: ClassVar[bool] = False
    sees_every_move: ClassVar[bool] = True
    least_quiet_limit: ClassVar[int] = 10

    def __init__(self, rules: R) -> None:
        self.rules = rules
        self.by_square = [self.standing(square) | {EMPTY: 0} for square in rules.grid.squares]

    def for_sharp(self, game: BoardGame[Any]) -> "Evaluation[R]":
        return self

    def for_steady(self, position: Position, quiet: int) -> "Evaluation[R]":
        """After so many quiet turns in a row."""
        return self

    def steady_turns_in(self, position: Position, quiet: int) -> int:
        return self.steady_turns

    def blur_in(self, position: Position) -> float:
        return self.blur

    def own_search(self, game: BoardGame[Any]) -> Deepening[Move] | None:
        """Where there is a quicker one than that of all the boards."""
        return None

    def moves(self, position: Position) -> Sequence[Move]:
        """The rules' moves; a game may know a quicker way to them."""
        return self.rules.moves(position)

    def after(self, position: Position, move: Move) -> Position:
        return self.rules.after(position, move)

    def is_calm(self, position: Position) -> bool:
        """Whether `worth` can be trusted without a look at the moves."""
        return self.rules.victor(position) is None

    def standing(self, square: int) -> dict[str, int]:
        """What each kind of piece on this square is worth to seat 0."""
        return {}

    def placed(self, position: Position) -> int:
        total: int = sum(map(getitem, self.by_square, position.cells))
        return total

    @abstractmethod
    def lead(self, position: Position) -> int:
        """How much better seat 0 stands than seat 1."""

    def material(self, position: Position) -> int:
        """The part of the lead that takes no thought about the next move."""
        return self.lead(position)

    def worth(self, position: Position) -> int:
        """To the player whose turn it is."""
        return -self.lead(position) if position.mover else self.lead(position)

    def level(self, seat: int) -> int:
        """What an even game is worth to the seat."""
        return self.worth(self.rules.opening()._replace(mover=seat))

    @abstractmethod
    def reason(self, study: Study) -> Msg:
        """A fact that speaks for the move."""


def shifted(cells: str, start: int, end: int) -> str:
    """The cells after a piece has gone to an empty square."""
    low, high = (start, end) if start < end else (end, start)
    return f"{cells[:low]}{cells[high]}{cells[low + 1 : high]}{cells[low]}{cells[high + 1 :]}"


def squares_of(cells: str, letter: str) -> list[int]:
    found, square = [], cells.find(letter)
    while square >= 0:
        found.append(square)
        square = cells.find(letter, square + 1)
    return found
