"""Where the squares of the cross lie, counted in squares from the centre, rightwards and down."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from compendium.games.race.ludo.cross import CENTRE, QUARTERS
from compendium.games.race.ludo.cross import Cross as Cross
from compendium.layout import Look, Point


@dataclass(frozen=True)
class Horse(Look):
    lift = 0.05


@dataclass(frozen=True)
class LudoBoard:
    """The board, painted in its players' colours. The figure's box is its squares."""

    cross: Cross
    owners: tuple[int | None, ...]
    """The seat at each quarter."""
    horses: int


def yard_of(cross: Cross, quarter: int) -> Point:
    middle = -(cross.arm + 2.1) / 2
    return turned((middle, middle), quarter)


def stalls_of(cross: Cross, quarter: int) -> list[Point]:
    """Where the waiting horses stand."""
    (x, y), spread = yard_of(cross, quarter), (cross.arm - 1) * 0.155
    return [(x + across * spread, y + (down + 0.62) * spread) for down in (1, -0.9) for across in (-1, 1)]


@cache
def points_of(cross: Cross) -> Mapping[str, Point]:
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
