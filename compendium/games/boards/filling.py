"""The games in which a move names one place, and the board or the stores only ever fill."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Protocol, TypeVar

from compendium.engine import Ask, Moment, Next, Stage, Step
from compendium.games.boards.grid import Grid
from compendium.games.boards.rules import OpenGame
from compendium.message import Msg, msg

CHOSEN = Moment("chosen")
"""The move is known, and has not yet had its effect."""


class HasMover(Protocol):
    @property
    def mover(self) -> int: ...


P = TypeVar("P", bound=HasMover)


def bits_of(number: int) -> Iterator[int]:
    """Which bits are set, the lowest first."""
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def read_squares(grid: Grid, *sides: Sequence[str]) -> list[list[int]]:
    """Each side's squares in a given position."""
    free = {grid.name(square): square for square in grid.squares}
    try:
        return [[free.pop(name) for name in names] for names in sides]
    except KeyError as name:
        raise ValueError(f"{name} is not a square of its own on this board") from None


class FillingGame(OpenGame, Generic[P]):
    """A position is a value and a move a number, so that the computer can look ahead by the same rules."""

    def prepare(self) -> None:
        super().prepare()
        self.position = self.opening()
        self.last: int | None = None
        self.chosen: int | None = None
        """The move that is under way."""
        self.moves_made = [0] * self.players

    @abstractmethod
    def opening(self) -> P: ...

    @abstractmethod
    def given(self, position: Any) -> P:
        """Read a position, or raise ValueError."""

    @abstractmethod
    def moves(self, position: P) -> Sequence[int]:
        """There are none once the game is over."""

    @abstractmethod
    def after(self, position: P, move: int) -> P: ...

    @abstractmethod
    def notation(self, move: int) -> str:
        """The move as it is played and saved."""

    @abstractmethod
    def make(self, move: int) -> Step[None]:
        """Tell of the move, and leave `position` as it is after it."""

    @abstractmethod
    def why_not(self, attempt: str) -> Msg | None: ...

    @abstractmethod
    def judge(self) -> Next:
        """End the game, in which no move is left."""

    def start(self) -> Next:
        return self.turn

    def arrange(self, position: Any) -> Next:
        self.position = self.given(position)
        if not self.moves(self.position):
            raise ValueError("the position is already decided")
        return self.turn

    def legal(self) -> dict[str, int]:
        return {self.notation(move): move for move in self.moves(self.position)}

    def prompt(self) -> Msg:
        return msg("ask.move")

    def turn(self) -> Stage:
        legal, mover = self.legal(), self.position.mover
        move = legal[(yield Ask(mover, [*legal], self.prompt(), self.why_not))]
        yield from self.make(move)
        self.last = move
        self.turns += 1
        self.moves_made[mover] += 1
        return self.turn if self.moves(self.position) else self.judge

    def take_up(self, move: int) -> Step[None]:
        """Let the move be seen before its effect."""
        self.chosen = move
        yield CHOSEN
        self.chosen = None


class CountingGame(FillingGame[P]):
    """The highest count wins."""

    @abstractmethod
    def counts(self, position: P) -> Sequence[int]:
        """Each seat's."""

    def scores(self) -> Sequence[int]:
        return self.counts(self.position)

    def judge(self) -> Next:
        if self.players == 2 and len(set(self.scores())) == 1:
            return self.end(msg("end.level"), None)
        self.ending = msg("end.counted")
        self.tell("end.counted")
        return self.finish()


class LineGame(FillingGame[P]):
    """The first to have a line wins."""

    @abstractmethod
    def winning_lines(self, position: P) -> Sequence[Sequence[int]]:
        """The places of each, from one end to the other."""

    def judge(self) -> Next:
        lines, winner = self.winning_lines(self.position), 1 - self.position.mover
        if not lines:
            return self.end(msg("end.full"), None)
        self.tell("end.line", winner, n=len(lines[0]))
        return self.end(msg("end.line", who=winner, n=len(lines[0])), winner)
