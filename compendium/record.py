"""A match as JSON text: how it began, and its moves."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from compendium import limits
from compendium.message import Msg, msg

LEVELS = ("gentle", "steady", "sharp")
FORMAT = 1
SIGNATURE = "match"
LOOKS = 10
"""How many colours there are for players, and how many shapes."""
END_EARLY, RESIGN = "end early", "resign "
_MOVES = '"moves": ['
_NEXT_MOVE = re.compile(r"[\s,]*+(\[[^\[\]]*+\])")


@dataclass(frozen=True)
class Seat:
    """Who sits in a place. It never affects the rules."""

    name: str = ""
    person: bool = True
    level: str | None = "steady"
    """How well the computer plays when it has the seat."""
    member: str = ""
    """Which of the household's people it is."""
    look: tuple[int, int] | None = None
    """The colour and shape that they like to have."""


def printable(name: str) -> str:
    """Control and zero-width characters cannot be drawn."""
    return "".join(c for c in " ".join(name.split()) if c.isprintable() and c != "\ufffd").strip()


class RecordError(ValueError):
    """The text is not a match that can be opened. `reason` says why, for translation."""

    def __init__(self, text: str, reason: Msg | None = None) -> None:
        super().__init__(text)
        self.reason = reason or msg("record.damaged", detail=text)


class _OverLimit(RecordError):
    """Such a text is not searched for a beginning worth saving."""


class Outcome(msgspec.Struct):
    winners: tuple[int, ...]
    places: tuple[int, ...]
    scores: tuple[Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)] | None, ...]


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    compendium: str
    format: int
    game: str
    revision: int
    options: dict[str, str]
    seats: list[Seat]
    seed: int
    dice: list[Annotated[int, msgspec.Meta(ge=1, le=6)]] = []
    packs: list[list[str]] = []
    position: Any = None
    real_dice: bool = False
    open_hands: bool = False
    foresight: bool = False
    """Someone went back past a throw or a revealed card."""
    to_move: int | None = None
    """Lets a list of saves say whose turn it is without replaying them."""
    result: Outcome | None = None
    """Likewise for how it ended."""
    moves: list[tuple[str, str]]
    """Each move with its check."""

    def __post_init__(self) -> None:
        seats, result = range(len(self.seats)), self.result
        if result and not (
            len(result.places) == len(result.scores) == len(seats) and set(result.winners) <= set(seats)
        ):
            raise ValueError("the result does not fit the seats")

    @property
    def sets_records(self) -> bool:
        """It was played to its end, and nobody knew more than they should."""
        cut_short = any(move.startswith((END_EARLY, RESIGN)) for move, _ in self.moves[-1:])
        return not (
            cut_short or self.foresight or self.open_hands or self.dice or self.packs or self.position
        )


class Head(msgspec.Struct):
    """What a file says it is, read before the rest."""

    compendium: Any = None
    format: Any = None


def check(mover: int | None, move: str, luck: Sequence[str]) -> str:
    """Ties a move to its mover and to the luck drawn, and to nothing of the game's inner state."""
    # The catalogue reads records but checks none, and hashlib is slow to load.
    from hashlib import sha256

    return sha256(f"{mover}/{move}/{' '.join(luck)}".encode()).hexdigest()[:6]


class MoveLines:
    """The moves as they stand in a file, kept ready so that a long match saves as fast as a short one."""

    def __init__(self) -> None:
        self._text = bytearray()

    def add(self, move: str, check: str) -> None:
        self._text += b",\n" + msgspec.json.encode((move, check))

    def drop_last(self) -> None:
        del self._text[self._text.rindex(b",\n") :]

    def __str__(self) -> str:
        return self._text[2:].decode()


def encode(record: Record, moves: MoveLines) -> str:
    """A field a line, then a move a line, so that a file cut short still holds its first moves."""
    fields = msgspec.to_builtins(record)
    del fields["moves"]
    head = "".join(f'"{name}": {msgspec.json.encode(value).decode()},\n' for name, value in fields.items())
    return f"{{\n{head}{_MOVES}\n{moves}\n]}}\n"


def decode(text: str) -> Record:
    _check_limits(text)
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise RecordError("the record is empty", msg("record.empty"))
    try:
        head = msgspec.json.decode(text, type=Head)
    except ValueError as error:
        if '"compendium"' in text[:100]:
            raise RecordError(f"the record is cut off or damaged: {error}", msg("record.cut")) from error
        raise RecordError(f"this is not a Compendium match: {error}", msg("record.foreign")) from error
    if head.compendium != SIGNATURE:
        raise RecordError("this is not a Compendium match", msg("record.foreign"))
    if isinstance(head.format, int) and head.format > FORMAT:
        raise RecordError(f"format {head.format} is from a newer Compendium", msg("record.newer"))
    try:
        record = msgspec.json.decode(text, type=Record)
    except ValueError as error:
        raise RecordError(f"the record is damaged: {error}") from error
    if record.format < 1:
        raise RecordError(f"there is no format {record.format}")
    return _within_moves(record)


def _check_limits(text: str) -> None:
    if len(text) > limits.MATCH_BYTES:
        raise _OverLimit("the text is far too long to be a match", msg("record.foreign"))
    if limits.nests_too_deep(text):
        raise _OverLimit(
            "this is not a Compendium match: it is nested too deep", msg("record.too-deep", n=limits.NESTING)
        )


def _within_moves(record: Record) -> Record:
    if len(record.moves) > limits.MOVES:
        raise _OverLimit(f"the record has over {limits.MOVES} moves", msg("record.too-long", n=limits.MOVES))
    return record


def decode_beginning(text: str) -> Record:
    """Like `decode`, but a record that breaks off among its moves gives those before the break."""
    try:
        return decode(text)
    except RecordError as error:
        head, found, rest = text.partition(_MOVES)
        if not found or isinstance(error, _OverLimit):
            raise
    record = decode(f"{head}{_MOVES}]}}")
    place = 0
    with suppress(ValueError):
        while move := _NEXT_MOVE.match(rest, place):
            record.moves.append(msgspec.json.decode(move[1], type=tuple[str, str]))
            place = move.end()
    return _within_moves(record)
