"""What a stage of the rules may yield to the engine."""

import re
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias, TypeVar

from compendium.message import Msg

THROW = "throw"
"""The move that throws dice, in every game."""
ANY_MOVE = "any move"
"""What a standing order answers when it leaves the move to real chance, which nobody can learn by heart."""


class InPublic(NamedTuple):
    """How a private question that is mostly answered with no is put to everyone, with no cards on show."""

    question: Msg
    no: str
    """The move."""


@dataclass(frozen=True)
class Typed:
    """Moves such as `score 1 -20`, a seat and a number, of which there are too many to list for each turn."""

    verb: str
    seats: int
    most: int
    """Either side of 0."""

    def move(self, seat: int, number: int) -> str:
        return f"{self.verb} {seat} {number}"

    def __iter__(self) -> Iterator[str]:
        return (self.move(seat, n) for seat in range(self.seats) for n in range(-self.most, self.most + 1))

    def __contains__(self, move: object) -> bool:
        parts = isinstance(move, str) and re.fullmatch(rf"{self.verb} ([0-9]) (0|-?[1-9][0-9]{{0,8}})", move)
        return bool(parts and int(parts[1]) < self.seats and abs(int(parts[2])) <= self.most)


@dataclass(frozen=True)
class Ask:
    """Wait for one of `moves` from `seat`; the yield gives the move."""

    seat: int
    moves: Sequence[str]
    prompt: Msg
    """The turn sentence, shown to that seat alone. Its key plus `.more`, if any, is the second line."""
    why: Callable[[str], Msg | None] | None = None
    """Explains a refusal. It gets any text at all, or the spots clicked, joined by spaces."""
    private: bool = False
    """The seat must see its secrets to answer, which is what shuts the lid."""
    forced: bool = False
    """Everyone knows that there is no choice, so the screen makes the move by itself."""
    in_public: InPublic | None = None
    typed: Typed | None = None
    """Legal besides `moves`."""

    def legal_moves(self) -> list[str]:
        return [*self.moves, *(self.typed or ())]

    def allows(self, move: str) -> bool:
        return move in self.moves or move in (self.typed or ())


@dataclass(frozen=True)
class Throw:
    """The yield gives a tuple of faces."""

    count: int
    seat: int
    secret: bool = False


@dataclass(frozen=True)
class Shuffle:
    """The yield gives these cards in a new order, top card first."""

    cards: Sequence[str]
    numbered: bool = False
    """The seed is a well-known deal number, which counts on the order of `cards`. For a single deal."""


@dataclass(frozen=True)
class Moment:
    """A point in the middle of a move at which the table may be looked at, named for what has happened."""

    name: str


Request = Ask | Throw | Shuffle | Moment
T = TypeVar("T")
Step: TypeAlias = Generator[Request, Any, T]
"""A part of a stage, used with `yield from`."""
Stage: TypeAlias = "Generator[Request, Any, Next]"
Next: TypeAlias = "Callable[[], Stage | Next] | None"
"""The method of the game that comes next, or None once there is a result."""
