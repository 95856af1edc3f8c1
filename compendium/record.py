"""A match as JSON text: how it began, and its moves."""

import json
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any
from zlib import crc32

import msgspec

from compendium import limits
from compendium.message import Msg, msg, shortened

LEVELS = ("gentle", "steady", "sharp")
FORMAT = 1
RULINGS = 1
"""Raised whenever a correction changes the result of some moves, so that the stored ones are checked."""
SIGNATURE = "match"
LOOKS = 10
"""How many colours there are for players, and how many shapes."""
END_EARLY, RESIGN = "end early", "resign "
LONGEST_TITLE = 30
_LONGEST_DETAIL = 200
_CONTROLS = ("Cc", "Cf", "Cs")
# They are part of the spelling in Persian and in Indian scripts.
_JOINERS = "\u200c\u200d"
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
    picture: str = ""
    """The animal that stands for them in the place of the shape."""


def is_stop(move: str) -> bool:
    """This entry of a history ends the match early or gives it up, and is no move of the game."""
    return move.startswith((END_EARLY, RESIGN))


def printable(name: str) -> str:
    """With its accents joined to their letters, and without control characters. Every letter stays."""
    shown = (c for c in name if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _CONTROLS)
    return unicodedata.normalize("NFC", " ".join("".join(shown).split())).strip(f" {_JOINERS}")


def shown_title(title: str) -> str:
    return shortened(printable(title), LONGEST_TITLE)


def where_wrong(text: str, error: Exception) -> Msg:
    """What to look at in a JSON text that was refused: its line, or else the value that does not fit."""
    try:
        json.loads(text)
    except json.JSONDecodeError as malformed:
        return msg("where.line", n=malformed.lineno)
    except ValueError:
        pass
    return msg("where.value", detail=shortened(str(error), _LONGEST_DETAIL))


class RecordError(ValueError):
    """The text is not a match that can be opened. `reason` says why, for translation."""

    def __init__(self, text: str, reason: Msg | None = None) -> None:
        super().__init__(text)
        self.reason = reason or msg("record.damaged", detail=shortened(text, _LONGEST_DETAIL))


def damaged(error: ValueError) -> RecordError:
    return RecordError(f"the record is damaged: {error}", RecordError(str(error)).reason)


class _OverLimit(RecordError):
    """Such a text is not searched for a beginning worth saving."""


_Number = Annotated[int, msgspec.Meta(ge=-(2**62), le=2**62)]


class Outcome(msgspec.Struct):
    winners: tuple[int, ...]
    places: tuple[_Number, ...]
    scores: tuple[_Number | None, ...]
    merits: tuple[_Number | None, ...] = ()
    """How good each score is as a record, the greatest best; None if it can be no record."""


class Record(msgspec.Struct, kw_only=True, omit_defaults=True):
    compendium: str
    format: int
    id: str = ""
    """Given when the match is first saved, and kept by all its copies."""
    game: str
    revision: int
    options: dict[str, str]
    seats: list[Seat]
    seed: int
    dice: list[Annotated[int, msgspec.Meta(ge=1, le=6)]] = []
    packs: list[list[str]] = []
    position: Any = None
    real_dice: bool = False
    real_cards: bool = False
    title: str = ""
    """What the family calls the game that a score pad is kept for."""
    open_hands: bool = False
    foresight: bool = False
    """Someone went back past a throw or a revealed card, or had a learner's aid."""
    seconds: Annotated[int, msgspec.Meta(ge=0, le=2**31)] = 0
    """On the clock of a patience."""
    wins_before: list[Annotated[int, msgspec.Meta(ge=0, le=2**31)]] = []
    """Each seat's wins in the matches from which "Play again" led to this one."""
    arranged: dict[int, list[str]] = {}
    """By seat, the order in which a person has put their hand."""
    to_move: int | None = None
    """Lets a list of saves say whose turn it is without replaying them."""
    result: Outcome | None = None
    """Likewise for how it ended."""
    result_check: str = ""
    moves: list[tuple[str, str]]
    """Each move with its check."""

    def __post_init__(self) -> None:
        seats, result = range(len(self.seats)), self.result
        if result and not (
            len(result.places) == len(result.scores) == len(result.merits or seats) == len(seats)
            and set(result.winners) <= set(seats)
        ):
            raise ValueError("the result does not fit the seats")

    @property
    def beginning(self) -> tuple[object, ...]:
        """What all copies of a match share, whatever has become of its people's names and of its options."""
        members = [seat.member for seat in self.seats]
        return self.game, self.seed, members, self.dice, self.packs, self.position, self.real_dice

    @property
    def identity(self) -> str:
        """Of a finished match. One that was saved without an id gets it from all that happened in it."""
        return self.id or check(None, repr((self.beginning, self.foresight, self.moves)), (), digits=16)

    @property
    def trusted(self) -> bool:
        """Its result, if any, was given by today's rules, so that it need not be replayed to be counted."""
        return self.result is None or self.result_check == result_check(self.result)

    @property
    def cut_short(self) -> bool:
        """It was given up, or ended early."""
        return any(is_stop(move) for move, _ in self.moves[-1:])

    @property
    def sets_records(self) -> bool:
        """It was played to its end, and nobody knew more than they should."""
        scripted = self.dice or self.packs or self.position
        return not (self.cut_short or self.foresight or self.open_hands or scripted)


class Head(msgspec.Struct):
    """What a file says it is, read before the rest."""

    compendium: Any = None
    format: Any = None


def check(mover: int | None, move: str, luck: Sequence[str], digits: int = 6) -> str:
    """Ties a move to its mover and to the luck drawn, and to nothing of the game's inner state."""
    # The catalogue reads records but checks none, and hashlib is slow to load.
    from hashlib import sha256

    return sha256(f"{mover}/{move}/{' '.join(luck)}".encode()).hexdigest()[:digits]


def result_check(result: Outcome) -> str:
    return f"{crc32(msgspec.json.encode((RULINGS, result))):08x}"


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
    vouched = result_check(record.result) if record.result else ""
    fields = msgspec.to_builtins(msgspec.structs.replace(record, result_check=vouched))
    del fields["moves"]
    head = "".join(f'"{name}": {msgspec.json.encode(value).decode()},\n' for name, value in fields.items())
    return f"{{\n{head}{_MOVES}\n{moves}\n]}}\n"


def decode(text: str) -> Record:
    if not isinstance(text, str):
        raise RecordError(f"a record is text, not {type(text).__name__}", msg("record.foreign"))
    if len(text) > limits.MATCH_BYTES:
        raise _OverLimit("the text is far too long to be a match", msg("record.foreign"))
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise RecordError("the record is empty", msg("record.empty"))
    try:
        head = msgspec.json.decode(text, type=Head)
    except RecursionError as error:
        raise _OverLimit(
            "this is not a Compendium match: it is nested too deep", msg("record.too-deep")
        ) from error
    except ValueError as error:
        if '"compendium"' in text[:100]:
            reason = msg("record.cut", where=where_wrong(text, error))
            raise RecordError(f"the record is cut off or damaged: {error}", reason) from error
        raise RecordError(f"this is not a Compendium match: {error}", msg("record.foreign")) from error
    if head.compendium != SIGNATURE:
        raise RecordError("this is not a Compendium match", msg("record.foreign"))
    if isinstance(head.format, int) and head.format > FORMAT:
        raise RecordError(f"format {head.format} is from a newer Compendium", msg("record.newer"))
    try:
        record = msgspec.json.decode(text, type=Record)
    except ValueError as error:
        raise damaged(error) from error
    if record.format < 1:
        raise RecordError(f"there is no format {record.format}")
    return _within_moves(record)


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
