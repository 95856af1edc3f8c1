"""The things that can lie on a table. Later parts are drawn over earlier ones.

A *spot* is the name of something that can be clicked; `Gesture` ties spots to moves.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from compendium.geometry import Box, Point
from compendium.layout.sheet import Sheet
from compendium.message import Text

CARD_ASPECT = 200 / 290
DOMINO_ASPECT = 1 / 2


@dataclass(frozen=True)
class Pile:
    """Cards, bottom card first; `??` is drawn as a back. Cards fly between piles by themselves."""

    name: str
    cards: Sequence[str]
    box: Box
    """A stack, row or fan is centred in the box and squeezed to fit; a column hangs from its top."""
    width: float
    spread: Literal["stack", "row", "fan", "column"] = "stack"
    angle: float = 0
    face_down: bool = False
    live: bool = False
    """Each face-up card is a spot, named by its code or by `spots`."""
    hand: bool = False
    """Cards that can be played stand up, and the others are dimmed."""
    spot: str | None = None
    """The whole pile is a spot, even when it is empty."""
    outline: Text | None = None
    """An empty pile is marked on the felt, with this in the middle."""
    badges: Mapping[str, Text] = field(default_factory=dict)
    """A small tag on a card, by its spot: a word, or an icon's name."""
    spots: Sequence[str] = ()
    """Where cards repeat, a name for each of `cards`: from `told_apart`, or the display's own."""
    aspect: float = CARD_ASPECT
    """`DOMINO_ASPECT` in a game that is played with dominoes."""

    @property
    def height(self) -> float:
        return self.width / self.aspect

    @property
    def card_spots(self) -> Sequence[str]:
        return self.spots or self.cards


@dataclass(frozen=True)
class Dice:
    """Dice in a row, or scattered in a tray. A face of 0 is a die not thrown yet."""

    name: str
    faces: Sequence[int]
    box: Box
    size: float = 86
    tray: bool = True
    throw: int = 0
    """Counts the throws: when it changes, the dice that are not kept tumble."""
    tumble: float = 720
    """Milliseconds; less for one throw of a burst."""
    kept: Sequence[int] = ()
    """The places in `faces` of the dice that are set aside."""
    spent: Sequence[int] = ()
    """The places of those that have been played, which are dimmed."""
    live: bool = False
    """Each die is a spot, named `die 0`, `die 1`, ..."""
    spot: str | None = None
    caption: Text | None = None
    total: Text | None = None
    """Shown on a gold disc after the caption."""


@dataclass(frozen=True)
class Look:
    """A kind of piece. A display derives its own, and the `art` beside it draws that."""

    width: ClassVar[float] = 1
    """Against that of its place."""
    lift: ClassVar[float] = 0
    """How far above the middle of its place it stands, in widths of the place."""


@dataclass(frozen=True)
class Piece:
    look: Look
    seat: int
    place: str
    size: float | None = None
    faded: bool = False


@dataclass(frozen=True)
class Route:
    """A move on offer, drawn before it is made."""

    path: Sequence[str]
    takes: Sequence[str] = ()
    number: Text | None = None


@dataclass(frozen=True)
class Board:
    """Pieces on named places, each of which is a spot. The board under them is a `Figure`."""

    places: Mapping[str, Point]
    size: float
    """The width of a place, and of a piece."""
    pieces: Sequence[Piece]
    trail: Sequence[str] = ()
    """The places of the last move, from its start: the piece hops along them, and they stay marked."""
    routes: Sequence[Route] = ()
    square: bool = False
    """The places are squares rather than round."""
    scenery: Sequence[str] = ()
    """Places that are no spots, such as those in a tray of captured men."""
    captures: Sequence[str] = ()
    """Where the last move took a piece."""
    supply: str | None = None
    """The place among the scenery whose piece can be carried onto the board."""
    areas: Mapping[str, Box] = field(default_factory=dict)
    """Where a click counts for a place, if that is more than the place itself, such as a whole column."""
    marked: bool = True
    """Places on offer are marked in gold. Where nearly all are, that waits until one is picked."""
    previews: Mapping[str, Piece] = field(default_factory=dict)
    """What a click on a spot would bring, shown faintly while the pointer or the ring is on it."""
    upright: bool = False
    """Its pieces are figures, behind which a mark shows without being wider than the place."""
    deepened: bool = True
    """On a large table what lies under it gets deeper colours. Not where dark pieces would be lost."""


@dataclass(frozen=True)
class Chips:
    """Stacks of play tokens standing on `at`. Tokens fly between heaps by themselves."""

    name: str
    count: int
    at: Point
    size: float = 34
    seat: int | None = None
    counted: bool = True
    """The number is written under the heap."""


@dataclass(frozen=True)
class Label:
    text: Text
    at: Point
    detail: Text | None = None
    """A second, smaller line."""
    style: Literal["plaque", "felt", "bubble", "ink"] = "plaque"
    """On a paper plaque; in cream straight on the felt; in a speech bubble; in ink straight on wood."""
    seat: int | None = None
    """This seat's token stands before the text."""
    sign: str | None = None
    """A suit letter or an icon's name, before the text."""
    size: float = 17
    align: Literal["left", "centre", "right"] = "centre"
    width: float = 300
    """The most room it may take."""
    lit: bool = False
    detail_size: float = 16


@dataclass(frozen=True)
class Token:
    """A seat's marker by itself."""

    seat: int
    at: Point
    size: float = 30


@dataclass(frozen=True)
class Figure:
    """A picture of the game's own. A change of its state is drawn over `duration` milliseconds."""

    state: object
    """A dataclass that a `display` defines, and that the `art` beside it paints."""
    box: Box
    duration: float = 0
    spot: str | None = None
    key: str | None = None
    """Tells it from other figures of its kind. With one, it glides when its box changes."""
    knock: float | None = None
    """How many milliseconds into a change a piece is heard to land."""


@dataclass(frozen=True)
class Paper:
    """A sheet lying on the table."""

    sheet: Sheet
    box: Box


Part = Pile | Dice | Board | Chips | Label | Token | Figure | Paper
