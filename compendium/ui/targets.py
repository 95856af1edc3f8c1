"""What can be clicked on a screen, and the areas that scroll."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from compendium.geometry import Box, Point, rotated

SPOT, LETTER_KEY = "spot:", "key:"
"""How the ids begin of the things on the felt, and of the keys of the keyboard on the screen."""


@dataclass(eq=False, repr=False)
class Scroll:
    """A box that shows part of a taller content."""

    box: Box
    content: float = 0
    offset: float = 0

    def move_to(self, offset: float) -> None:
        self.offset = max(0, min(offset, self.content - self.box.h))

    def reveal(self, box: Box) -> None:
        margin = 10
        above, below = self.box.y + margin - box.y, box.bottom + margin - self.box.bottom
        if box.h < self.box.h:
            self.move_to(self.offset - max(0, above) + max(0, below))


class Target(NamedTuple):
    id: str
    box: Box
    action: Callable[[], object]
    angle: float = 0
    focusable: bool = True
    scroll: Scroll | None = None
    drag: Callable[[Point], None] | None = None
    drop: Callable[[], object] | None = None
    """Instead of `action`, wherever the pointer is let go."""
    carry: Callable[[Point], None] | None = None
    """It can be picked up, and this is told where it was put down."""
    takes_text: bool = False
    """Its action begins the editing of a text field."""
    label: str = ""
    """What it is called when it is read aloud."""

    def holds(self, point: Point) -> bool:
        if self.scroll and not self.scroll.box.holds(point):
            return False
        along, across = rotated((point[0] - self.box.cx, point[1] - self.box.cy), -self.angle)
        return abs(along) <= self.box.w / 2 and abs(across) <= self.box.h / 2


def topmost(targets: Sequence[Target], point: Point) -> Target | None:
    return next((target for target in reversed(targets) if target.holds(point)), None)
