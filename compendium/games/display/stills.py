"""Small pieces for the card games' tiles, diagrams and tables."""

from collections.abc import Sequence

from compendium.games.display.figures import Gauge
from compendium.layout import STEP, Box, CutOut, Figure, Label, Part, Pile, Point
from compendium.message import Text


def card(code: str, at: Point, width: float, angle: float = 0) -> Pile:
    return Pile(f"{code} {at}", [code], Box.around(at, 1, 1), width, angle=angle)


def fan(codes: str, box: Box, width: float) -> Pile:
    return Pile(f"{codes} {box}", codes.split(), box, width, "fan")


def step(caption: Text, codes: str, *more: Part, sign: str | None = None) -> CutOut:
    """A diagram: a caption over a few cards."""
    label = Label(caption, (150, 46), sign=sign, size=23, width=284)
    return CutOut([label, fan(codes, Box(12, 104, 276, 170), 112), *more], STEP)


def gauge(box: Box, points: Sequence[tuple[int, int]], total: int, mark: float | None) -> Figure:
    """Bars of (seat, points); two sides pull from opposite ends of one."""
    return Figure(Gauge(tuple(points), total, mark), box, duration=300)
