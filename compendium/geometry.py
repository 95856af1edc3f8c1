"""Points and rectangles in layout units: the pixels of a 1280×800 window."""

from __future__ import annotations

from collections.abc import Iterable
from math import ceil, cos, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


def rotated(point: Point, degrees: float) -> Point:
    """Clockwise about the origin."""
    (x, y), turn = point, radians(degrees)
    return x * cos(turn) - y * sin(turn), x * sin(turn) + y * cos(turn)


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> Box:
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def spanning(cls, points: Iterable[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of the width and height."""
        return self.x + self.w * across, self.y + self.h * down

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: Box) -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def fit(self, aspect: float) -> Box:
        """The largest centred box whose width is `aspect` times its height."""
        w = min(self.w, self.h * aspect)
        return Box.around(self.centre, w, w / aspect)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        w = (self.w - gap * (count - 1)) / count
        return [Box(self.x + i * (w + gap), self.y, w, self.h) for i in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        h = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + i * (h + gap), self.w, h) for i in range(count)]

    def tiles(self, count: int, aspect: float, gap: float = 0) -> list[Box]:
        """`count` boxes of one aspect, as large as will fit, in centred rows."""

        def width(across: int) -> float:
            return self.columns(across, gap)[0].rows(ceil(count / across), gap)[0].fit(aspect).w

        if not count:
            return []
        across = max(range(1, count + 1), key=width)
        w, down = width(across), ceil(count / across)
        h = w / aspect
        boxes = []
        for index in range(count):
            row, column = divmod(index, across)
            in_row = min(across, count - row * across)
            centre = (
                self.cx + (column - (in_row - 1) / 2) * (w + gap),
                self.cy + (row - (down - 1) / 2) * (h + gap),
            )
            boxes.append(Box.around(centre, w, h))
        return boxes


FELT = Box(0, 0, 904, 660)
WIDE_FELT = Box(0, 0, 1240, 660)
"""That of a table which is laid out for the whole window."""
