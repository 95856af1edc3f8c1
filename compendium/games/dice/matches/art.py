"""Paints the picture of Matches."""

from math import cos, pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import INK, PEN, RED
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, sketch
from compendium.drawing.shapes import dashed, ellipse, rect
from compendium.games.dice.art.seats import name_plate
from compendium.games.dice.matches.display import Matchbox
from compendium.geometry import Box, Point

_MATCH = rect((3, 8, 6, 52), 1.5, "#F3D9A0", DARK_WOOD, 0.8) + ellipse(6, 8, 5, 7, RED, INK, 0.8)
_MIDDLE = (256, 296)


def _matches(canvas: Canvas, centre: Point, count: int, width: float, length: float) -> None:
    pitch = min(13, width / max(1, count))
    for index in range(count):
        x = centre[0] + pitch * (index - (count - 1) / 2)
        sketch(canvas, Box.around((x, centre[1]), length, length), (12, 62), _MATCH, angle=index * 5 % 7 - 3)


@paints(Matchbox)
def paint_matchbox(canvas: Canvas, box: Box, pose: Pose[Matchbox]) -> None:
    now = pose.now
    seats = len(pose.now.play.names)
    tray = (
        rect((186, 252, 140, 88), 5, "#F3E3BC", INK, 2)
        + rect((180, 322, 152, 34), 4, PEN, INK, 2)
        + rect((192, 330, 128, 18), 2, "#6B4A2B")
    )
    table = backdrop(
        canvas,
        box,
        "#3E6F63",
        "#2C5249",
        ellipse(256, 300, 246, 288, WOOD, DARK_WOOD, 6)
        + dashed(ellipse(256, 300, 120, 130, "", DARK_WOOD, 2), 6, 8)
        + tray,
    )
    places = [
        (256 - 184 * sin(2 * pi * seat / seats), 286 + 222 * cos(2 * pi * seat / seats))
        for seat in range(seats)
    ]
    flying = now.sent if pose.progress < 1 and now.play.points != pose.before.play.points else ()
    _matches(table, (256, 288), now.boxed - sum(to is None for _, to in flying), 120, 60)
    for seat, (x, y) in enumerate(places):
        _matches(table, (x, y), now.play.points[seat] - sum(to == seat for _, to in flying), 116, 76)
        name_plate(table, pose, seat, (x, y + 56), 136, now.play.points[seat])
    for index, (sender, to) in enumerate(flying):
        x, y = places[sender]
        to_x, to_y = _MIDDLE if to is None else places[to]
        _matches(table, (pose.between(x, to_x) + 12 * index, pose.between(y, to_y)), 1, 1, 76)
