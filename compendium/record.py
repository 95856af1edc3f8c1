"""A match as JSON text: how it began, and its moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any

import msgspec

from compendium.message import Msg, msg

LEVELS = ("gentle", "steady", "sharp")
FORMAT = 1
SIGNATURE = "match"
LONGEST = 20_000_000
_MOVES = '"moves": ['


@dataclass(frozen=True)
class Seat:
    """Who sits in a place. It never affects the rules."""

    name: str = ""
    person: bool = True
    level: str | None = "steady"
    """How well the computer plays when it has the seat."""


class RecordError(ValueError):
    """The text is not a match that can be opened. `reason` says why, for translation."""

    def __init__(self, text: str, reason: Msg | None = None) -> None:
        super().__init__(text)
        self.reason = reason or msg("record.damaged", detail=text)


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
    moves: list[tuple[str, str]]
    """Each move with its check."""


class _Head(msgspec.Struct):
    compendium: Any = None
    format: Any = None


def check(mover: int | None, move: str, luck: Sequence[str]) -> str:
    """Ties a move to its mover and to the luck drawn, and to nothing of the game's inner state."""
    return sha256(f"{mover}/{move}/{' '.join(luck)}".encode()).hexdigest()[:6]


def encode(record: Record) -> str:
    """A field a line, then a move a line, so that a file cut short still holds its first moves."""
    fields = msgspec.to_builtins(msgspec.structs.replace(record, moves=[]))
    del fields["moves"]
    head = "".join(f'"{name}": {msgspec.json.encode(value).decode()},\n' for name, value in fields.items())
    moves = msgspec.json.encode(record.moves).decode()[1:-1].replace("],[", "],\n[")
    return f"{{\n{head}{_MOVES}\n{moves}\n]}}\n"


def decode(text: str) -> Record:
    if len(text) > LONGEST:
        raise RecordError("the text is far too long to be a match", msg("record.foreign"))
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise RecordError("the record is empty", msg("record.empty"))
    try:
        head = msgspec.json.decode(text, type=_Head)
    except (ValueError, RecursionError) as error:
        if '"compendium"' in text[:100]:
            raise RecordError(f"the record is cut off or damaged: {error}", msg("record.cut")) from error
        raise RecordError(f"this is not a Compendium match: {error}", msg("record.foreign")) from error
    if head.compendium != SIGNATURE:
        raise RecordError("this is not a Compendium match", msg("record.foreign"))
    if isinstance(head.format, int) and head.format > FORMAT:
        raise RecordError(f"format {head.format} is from a newer Compendium", msg("record.newer"))
    try:
        record = msgspec.json.decode(text, type=Record)
    except (ValueError, RecursionError) as error:
        raise RecordError(f"the record is damaged: {error}") from error
    if record.format < 1:
        raise RecordError(f"there is no format {record.format}")
    return record


def decode_beginning(text: str) -> Record:
    """Like `decode`, but a record that breaks off among its moves gives those before the break."""
    try:
        return decode(text)
    except RecordError:
        head, found, rest = text.partition(_MOVES)
        if not found or len(text) > LONGEST:
            raise
    record = decode(f"{head}{_MOVES}]}}")
    for line in rest.strip().splitlines():
        try:
            record.moves.append(msgspec.json.decode(line.strip().rstrip(","), type=tuple[str, str]))
        except ValueError:
            break
    return record
