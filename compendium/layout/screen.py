"""What a game is told about the screen, and what it answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from compendium.geometry import Box, Point
from compendium.layout.parts import Part, Piece
from compendium.layout.sheet import Cell, Sheet
from compendium.message import Msg, Text, msg

_MIDDLE = Box(152, 250, 600, 130)
_NEAR_EDGE = Box(8, 428, 888, 228)
Group = tuple[str, ...]
"""Cards that are put down together."""
LAY_ALL = "lay all"


def laying(group: Group) -> str:
    """Stands for laying these cards by hand, among a viewpoint's moves. The rules never hear of it."""
    return " ".join(("lay", *group))


@dataclass(frozen=True)
class Viewpoint:
    viewer: int | None
    """Whose secrets are on show; None is a bystander."""
    near: int
    """The seat to draw at the near edge: the viewer, if there is one."""
    to_move: int | None
    """None in the middle of a move, and when the match is over."""
    moves: Sequence[str] = ()
    """The legal moves, if it is the viewer who is to make one."""
    picked: Sequence[str] = ()
    """The spots clicked so far towards a move."""
    arranged: Sequence[str] = ()
    """The order in which the viewer has put their hand, if they have."""
    marks: bool = True
    """The viewer wants to be shown what can be played."""
    unlaid: Mapping[int, Sequence[Group]] = field(default_factory=dict)
    """By seat, what `Display.to_lay` names and its person has still to lay."""

    def in_own_order(self, cards: Sequence[str]) -> list[str]:
        """Cards that came since go to the right."""
        return [c for c in self.arranged if c in cards] + [c for c in cards if c not in self.arranged]


@dataclass(frozen=True)
class Gesture:
    """Clicking these spots makes this move.

    A move that is itself the name of a spot needs no gesture, and any other move without one becomes
    a button. When several moves have the same gesture, the screen asks which is meant.
    """

    move: str
    spots: Sequence[str]
    any_order: bool = False
    """All spots but the last are a selection: picked in any order, and dropped by a second click."""


@dataclass(frozen=True)
class Action:
    """A button in the turn strip that is a spot for gestures to end on."""

    spot: str
    label: Text
    icon: str | None = None


@dataclass(frozen=True)
class Order:
    """A standing order: a person gives it once, and `Game.follow_order` moves for them."""

    label: Text
    """Given the chosen value as `n`."""
    values: Sequence[int] = (0,)
    start: int = 0
    """The value offered first."""


@dataclass(frozen=True)
class Peek:
    """A button that opens a sheet, such as the last trick."""

    label: Text
    sheet: Sheet | None
    """None is the score sheet, which grows with the match and so is made only when it is opened."""
    icon: str = "eye"


SCORE_SHEET = Peek(msg("score-sheet"), None, "pencil")


@dataclass(frozen=True)
class Swipe:
    """Moves that differ in strength, made by the speed of a swipe or by stopping a sweeping bar."""

    moves: Sequence[str]
    """The weakest first."""
    grip: Box
    """Where a swipe begins."""
    meter: Box
    """Where the bar is drawn, over the game's own `power` figure."""


@dataclass(frozen=True)
class MindReading:
    """A button that opens a page beside the match, on which the computer answers a typed number."""

    label: Text
    steps: Sequence[Text]
    """How to come by the number."""
    digits: int
    answer: Callable[[int], Cell]


@dataclass(frozen=True)
class SeatNote:
    """What stands beside a name in the list of players."""

    role: Text | None = None
    score: Text | None = None
    unit: Text | None = None


@dataclass(frozen=True)
class Layout:
    parts: Sequence[Part]
    status: Text
    """The line under the game's name."""
    seats: Sequence[SeatNote]
    gestures: Sequence[Gesture] = ()
    actions: Sequence[Action] = ()
    order: Order | None = None
    peeks: Sequence[Peek] = ()
    mind_reading: MindReading | None = None
    swipe: Swipe | None = None
    buttons: Sequence[str] = ()
    """Moves that get a button although they can be made on the table too."""
    corrections: Sequence[str] = ()
    """For each row of the score sheet, the move that enters it anew. It is made there, and has no button."""
    button_pieces: Mapping[str, Piece] = field(default_factory=dict)
    """The piece shown on a move's button, such as the one that a promotion brings."""
    preselected: str | None = None
    """The move or action that is gold, and that Space makes, among others. It is never plainly bad."""
    warnings: Mapping[str, Text] = field(default_factory=dict)
    """Buttons that are nearly always a slip, each with the reason: the player is asked once more."""
    prompt: Msg | None = None
    """Replaces the turn sentence."""
    advice: Text | None = None
    """Replaces the second line of the turn strip."""
    reminder: Text | None = None
    """The one public fact to keep in mind, pinned to the lid."""
    counts: Sequence[Text] = ()
    """One or two things that a good player in the viewer's seat would have counted; shown to learners."""
    choices: Box = _MIDDLE
    """Where the move buttons go when the turn strip has no room for them."""
    hand_place: Box = _NEAR_EDGE
    """Where the near seat's secrets lie, and so the lid."""
    on_phone: Sequence[Part] = ()
    """What a phone shows besides the seat's secrets and choices. A token names the next pile."""
    source: Point = (452, 200)
    """Where new cards fly in from."""
    arrangeable: Sequence[str] = ()
    """The hand from left to right, if the viewer may change its order; see `Viewpoint.arranged`."""
    retractable: Sequence[str] = ()
    """Cards that the viewer has just put down, each by the move of its name: a click takes one back."""
    obvious: Mapping[str, str] = field(default_factory=dict)
    """By spot, the move that a double click on it makes."""
    turnable: bool = False
    """The board can be turned round, which changes `Viewpoint.near`."""
