"""What a part's renderer works with."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Art, Shadow
from compendium.geometry import FELT, Box, Point
from compendium.sitting.gestures import Gestures, Picked
from compendium.sitting.ways import Way
from compendium.text.translate import Words
from compendium.ui.controls import Touch

P = TypeVar("P")


@dataclass(frozen=True)
class Marks:
    """How the spots stand towards the move being made."""

    acting: bool = False
    offered: Set[str] = frozenset()
    picked: Sequence[str] = ()
    hinted: Sequence[str] = ()
    selecting: bool = False
    """Several things are picked before a move is made with them."""
    quiet: bool = False
    """What is on offer is not to be framed."""
    hinted_ways: Sequence[Way] = ()
    regretted_ways: Sequence[Way] = ()
    """Of a move that was made where the hinted one was better."""

    def frames(self, spot: str) -> bool:
        return spot in self.offered and not self.quiet

    @classmethod
    def of(cls, gestures: Gestures, picked: Picked, hinted: Sequence[str] = ()) -> "Marks":
        acting = bool(gestures.all or gestures.buttons or gestures.numbers)
        return cls(acting, gestures.offered(picked), picked, hinted, bool(gestures.selectable))


def _untouchable(spot: str, box: Box, angle: float = 0) -> Touch:
    return Touch()


@dataclass(frozen=True)
class Brush:
    canvas: Canvas
    words: Words
    marks: Marks = field(default_factory=Marks)
    spot: Callable[..., Touch] = _untouchable
    """Makes a spot clickable: (name, box, angle)."""
    carried: tuple[str, Point] | None = None
    """The spot of what the pointer holds, and how far that is from its place."""
    growth: float = 1
    """The reader's larger text, which the parts of a table take up only where they have room."""
    felt: Box = FELT


@dataclass(frozen=True)
class Sprite:
    """A card or piece. From one layout to the next it travels to its new home."""

    picture: Art
    centre: Point
    width: float
    home: str
    kin: str
    """A sprite can turn into another of its kin: a card is flipped, a man is crowned."""
    look: str
    angle: float = 0
    shadow: Shadow | None = Shadow.RESTING
    opacity: float = 1
    buried: bool = False
    via: tuple[Point, ...] = ()
    """The path by which it came, when that is known."""
    hop: float = 0
    """Milliseconds for each step of that path."""
    handle: str | None = None
    """The spot by which the pointer can carry it."""
    touch: Callable[["Brush", "Sprite"], "Sprite"] | None = None
    """Called at rest: adds its spot, and gives the sprite as it is to be drawn."""


class Renderer(Generic[P]):
    """Draws one kind of part: what is under its sprites, the sprites, and what is over them."""

    def key(self, part: P) -> Any:
        """Tells this part from others of its kind, from one layout to the next."""
        return None

    def duration(self, part: P, before: P) -> float:
        return 0

    def under(self, brush: Brush, part: P, before: P, progress: float) -> None:
        """`progress` runs from 0 to 1 over `duration`."""

    def sprites(self, part: P, words: Words, marks: Marks) -> list[Sprite]:
        return []

    def over(self, brush: Brush, part: P) -> None:
        """Drawn only while nothing moves."""


def eased(progress: float) -> float:
    return 1 - (1 - min(1, max(0, progress))) ** 3


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
