"""Winds the line of tiles over the table: from its first tile, one arm goes upwards and the other down."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.games.boards.dominoes.rules import LEFT, RIGHT, is_double
from compendium.layout import Box, Point

_WIDTHS = (62, 52, 46, 40, 35, 30)
# In widths of a tile: the room that a row keeps for a double and a corner, and the gap before an open end.
_KEPT, _GAP = 2.2, 0.14


class Lying(NamedTuple):
    tile: str
    """With the half nearer the first tile first."""
    centre: Point
    angle: float
    """Clockwise from upright with the higher number on top."""


class Winding(NamedTuple):
    width: float
    tiles: list[Lying]
    ends: dict[str, Point]


def _lying(tile: str, centre: Point, heading: Point) -> Lying:
    angle = {(0, 1): 0, (-1, 0): 90, (0, -1): 180, (1, 0): -90}[int(heading[0]), int(heading[1])]
    if tile[0] < tile[1]:
        angle += -180 if angle > 0 else 180
    return Lying(tile, centre, angle)


def _arm(tiles: Sequence[str], start: float, way: int, reach: float) -> tuple[list[Lying], Point]:
    """The tiles and the open end, in widths. It sets out to the right and bends down if `way` is 1."""
    laid, x, y, across, at_corner = [], start * way, 0, way, False
    for tile in tiles:
        if is_double(tile) and not at_corner:
            laid.append(_lying(tile, (x + across / 2, y), (0, 1)))
            x += across
        elif x * across + 2 <= reach - _KEPT:
            laid.append(_lying(tile, (x + across, y), (across, 0)))
            x, at_corner = x + 2 * across, False
        else:
            laid.append(_lying(tile, (x + across / 2, y + way / 2), (0, way)))
            x, y, across, at_corner = x + across, y + 2 * way, -across, True
    end = (x + across / 2, y + way * _GAP) if at_corner else (x + across * (0.5 + _GAP), y)
    return laid, end


def wind(line: Sequence[str], opener: int, room: Box) -> Winding:
    """With the largest tiles at which it fits the room."""
    first = line[opener]
    start, heading = (0.5, (0, 1)) if is_double(first) else (1, (1, 0))
    for width in _WIDTHS:
        reach = room.w / 2 / width
        left, left_end = _arm([tile[::-1] for tile in reversed(line[:opener])], start, -1, reach)
        right, right_end = _arm(line[opener + 1 :], start, 1, reach)
        top, bottom = round(left_end[1]), round(right_end[1])
        if (bottom - top + 2) * width <= room.h:
            break

    def placed(point: Point) -> Point:
        return room.cx + point[0] * width, room.cy + (point[1] - (top + bottom) / 2) * width

    tiles = [*left, _lying(first, (0, 0), heading), *right]
    ends = {LEFT: placed(left_end), RIGHT: placed(right_end)}
    return Winding(width, [each._replace(centre=placed(each.centre)) for each in tiles], ends)
