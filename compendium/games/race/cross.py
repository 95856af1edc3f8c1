"""The cross-shaped board of Ludo: four quarters, each with a yard, a stretch of track and a stable."""

from dataclasses import dataclass
from functools import cache

from compendium.layout import Point

QUARTERS = range(4)
YARD, CENTRE = "yard", "centre"
_LETTERS = "RGBY"


@dataclass(frozen=True)
class Cross:
    """Points are counted in squares from the centre, rightwards and down. Quarter 0 is the top left."""

    arm: int
    """The squares from the centre to the end of an arm."""
    left_out: tuple[int, ...] = ()
    """The quarters whose stretch of track is leapt over."""

    @property
    def lap(self) -> int:
        return 8 * self.arm

    def track(self, quarter: int) -> list[str]:
        """The squares from this quarter's start round to its gate."""
        unused = {square for other in self.left_out for square in self.painted(other)}
        return [square for square in self._squares(quarter, range(self.lap)) if square not in unused]

    def _squares(self, quarter: int, steps: range) -> list[str]:
        return [str((2 * self.arm * quarter + step) % self.lap) for step in steps]

    def stable(self, quarter: int) -> list[str]:
        return [f"{_LETTERS[quarter]}{step}" for step in range(1, self.arm)]

    def painted(self, quarter: int) -> list[str]:
        """The track squares in this quarter's colour: its gate, its start, and on round its yard."""
        return self._squares(quarter, range(-1, 2 * self.arm - 1))

    def points(self) -> dict[str, Point]:
        return dict(_points(self))

    def yard(self, quarter: int) -> Point:
        middle = -(self.arm + 2.1) / 2
        return turned((middle, middle), quarter)

    def stalls(self, quarter: int) -> list[Point]:
        """Where the waiting horses stand."""
        (x, y), spread = self.yard(quarter), (self.arm - 1) * 0.155
        return [(x + across * spread, y + (down + 0.62) * spread) for down in (1, -0.9) for across in (-1, 1)]


@cache
def _points(cross: Cross) -> dict[str, Point]:
    arm = cross.arm
    bend = [(-arm, 0), *((x, -1) for x in range(-arm, 0)), *((-1, -y) for y in range(2, arm + 1))]
    steps = [(x, 0) for x in range(1 - arm, 0)]
    return {CENTRE: (0.0, 0.0)} | {
        name: turned(point, quarter)
        for quarter in QUARTERS
        for name, point in zip(cross.painted(quarter) + cross.stable(quarter), bend + steps, strict=True)
    }


def turned(point: Point, quarters: int) -> Point:
    """The point turned clockwise about the centre."""
    x, y = point
    return ((x, y), (-y, x), (-x, -y), (y, -x))[quarters]
