"""What a phone and the table say to each other, as JSON. docs/guide/phones.md states the limits."""

from typing import Annotated, Literal

import msgspec

LONGEST_MESSAGE = 2048
_Short = Annotated[str, msgspec.Meta(max_length=120)]


class _Message(msgspec.Struct, tag=str.lower, forbid_unknown_fields=True, omit_defaults=True):
    pass


# From a phone


class Join(_Message):
    link: _Short


class Resume(_Message):
    key: _Short


class Knock(_Message):
    """From a short address, which anyone could guess."""

    seat: int


class _Answer(_Message):
    at: int
    """The `State.at` that it answers, so that a stale or repeated one does nothing."""


class Move(_Answer):
    move: _Short


class Tap(_Answer):
    spot: _Short


class Hint(_Answer):
    pass


class Claim(_Answer):
    """The rest is mine."""


class Arrange(_Message):
    cards: Annotated[list[_Short], msgspec.Meta(max_length=60)]


Request = Join | Resume | Knock | Move | Tap | Hint | Claim | Arrange
read = msgspec.json.Decoder(Request).decode

# To a phone


class Key(_Message):
    key: str


class Wait(_Message):
    """For the table's consent. It shows the same number."""

    number: int


class Refused(_Message):
    why: Literal["spent", "unknown", "denied", "removed", "replaced", "malformed", "stale"]


class Thing(msgspec.Struct, omit_defaults=True):
    """A card, die, place or button."""

    name: str
    picture: str = ""
    card: str = ""
    """The code, if it is in the seat's hand."""
    order: str = ""
    """What it is called when the hand is arranged."""
    spot: str = ""
    """A tap on it is to be sent."""
    move: str = ""
    """It makes this move by itself."""
    mark: Literal["", "offered", "picked", "dim", "gold"] = ""
    hinted: bool = False
    note: str = ""
    """A card's badge, or the warning of a button."""
    box: tuple[float, float, float, float] | None = None
    """Within a picture, in shares of it."""


class Cell(msgspec.Struct, omit_defaults=True):
    text: str
    things: list[Thing] = []
    button: Thing | None = None
    lit: bool = False


class Block(msgspec.Struct, omit_defaults=True):
    kind: Literal["cards", "dice", "words", "sheet", "picture"]
    caption: str = ""
    picture: str = ""
    things: list[Thing] = []
    button: Thing | None = None
    """The whole block is one thing to tap."""
    rows: list[list[Cell]] = []


class Player(msgspec.Struct):
    name: str
    picture: str
    note: str
    active: bool


class State(_Message):
    """All that the phone shows. Without a match it has only its first three fields."""

    at: int
    lang: str
    text_size: int
    title: str = ""
    seat: int = 0
    players: list[Player] = []
    my_turn: bool = False
    sentence: str = ""
    detail: str = ""
    tone: Literal["", "warning", "hint"] = ""
    news: list[str] = []
    blocks: list[Block] = []
    hand: list[Thing] = []
    dominoes: bool = False
    """The hand is of dominoes, which may not overlap."""
    buttons: list[Thing] = []
    numbers: list[Thing] = []
    """Too many moves for buttons."""
    sheets: list[Block] = []
    signs: dict[str, Thing] = {}
    """The German suits, for the page to put in place of the French signs in a text."""
    may_hint: bool = False
    may_claim: bool = False
    pictures: dict[str, str] = {}
    """By name, as data addresses, those that this connection has not had yet."""


Reply = Key | Wait | Refused | State
