"""What the two-player board games share: turns, and the ways in which a game ends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from compendium.engine import Ask, Game, Next, Result, Stage
from compendium.message import Msg, msg

EMPTY = "."
COUNTDOWN = 10


class Position(NamedTuple):
    cells: str
    """A letter for each place of the board."""
    mover: int


class Move(NamedTuple):
    """A whole turn."""

    path: tuple[int, ...]
    takes: tuple[int, ...] = ()


class Rules(ABC):
    """A game's moves as pure functions, which is all that the computer needs to look ahead."""

    @abstractmethod
    def opening(self) -> Position:
        """The position in which a game starts."""

    @abstractmethod
    def moves(self, position: Position) -> Sequence[Move]:
        """The legal turns. A player who has none has lost."""

    @abstractmethod
    def after(self, position: Position, move: Move) -> Position:
        """The position that a legal turn leads to."""

    @abstractmethod
    def notation(self, move: Move) -> str:
        """The move as it is played and saved."""

    @abstractmethod
    def is_quiet(self, position: Position, move: Move) -> bool:
        """Whether the turn gains no ground. After any other, no earlier position can come again."""

    @abstractmethod
    def quiet_limit(self, position: Position) -> int:
        """How many quiet turns in a row draw the game."""


R = TypeVar("R", bound=Rules)


class BoardGame(Game, Generic[R]):
    """A game fills in its `Rules`, and the words for what they do."""

    def prepare(self) -> None:
        self.rules = self.chosen_rules()
        self.position = self.rules.opening()
        self.since_progress: list[Position] = []
        """The positions from which the present run of quiet turns was played."""
        self.last: Move | None = None
        self.turns = 0
        self.ending: Msg | None = None

    @abstractmethod
    def chosen_rules(self) -> R:
        """The rules under this match's options."""

    @abstractmethod
    def prompt(self, moves: Sequence[Move]) -> Msg:
        """The turn sentence."""

    @abstractmethod
    def refusal(self, attempt: str) -> Msg | None:
        """Why this is not a legal turn."""

    @abstractmethod
    def note(self, move: Move) -> None:
        """Tell of a turn that is about to be made, and keep any count of it."""

    def start(self) -> Next:
        return self.judge

    def judge(self) -> Next:
        mover = self.position.mover
        if not self.rules.moves(self.position):
            self.ending = msg("end.no-move", who=mover)
            self.tell("no-move", mover)
            return self.finish(1 - mover)
        if self.since_progress.count(self.position) == 2:
            self.ending = msg("end.repetition")
        elif self.quiet_turns_left() <= 0:
            self.ending = msg("end.quiet", n=len(self.since_progress))
        else:
            return self.turn
        self.tell("drawn")
        return self.finish_without_winner()

    def turn(self) -> Stage:
        moves = self.legal()
        move = moves[(yield Ask(self.position.mover, [*moves], self.prompt([*moves.values()]), self.refusal))]
        self.note(move)
        quiet = self.rules.is_quiet(self.position, move)
        self.since_progress = [*self.since_progress, self.position] if quiet else []
        self.position, self.last = self.rules.after(self.position, move), move
        self.turns += 1
        return self.judge

    def legal(self) -> dict[str, Move]:
        return {self.rules.notation(move): move for move in self.rules.moves(self.position)}

    def quiet_turns_left(self) -> int:
        return self.rules.quiet_limit(self.position) - len(self.since_progress)

    def status(self, usual: Msg) -> Msg:
        """The line under the game's name, which near the quiet limit is a countdown."""
        left = self.quiet_turns_left()
        return msg("countdown", n=left) if left <= COUNTDOWN and self.result is None else usual

    def standings(self) -> Result:
        """To stop early is to agree to a draw."""
        return Result.nobody_won(self.scores())
