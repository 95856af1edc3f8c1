"""The beam and the pans of a balance."""

from math import cos, radians, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import GOLD, INK, mix
from compendium.drawing.scenery import BRASS, sketch
from compendium.drawing.shapes import circle, path, rect, stroke
from compendium.geometry import Box, Point


def pan(canvas: Canvas, hook: Point, width: float) -> Point:
    """A pan on its chains; return the middle of its floor."""
    dish = stroke("M60 2L6 96M60 2L114 96", mix(BRASS, INK, 0.3), 2) + path(
        "M2 96H118Q108 120 60 120Q12 120 2 96Z", BRASS, INK, 1.6
    )
    sketch(canvas, Box(hook[0] - width / 2, hook[1], width, width * 122 / 120), (120, 122), dish)
    return hook[0], hook[1] + width * 0.8


def beam(canvas: Canvas, pivot: Point, reach: float, tilt: float) -> list[Point]:
    """Return its two ends."""
    bar = rect((6, 6, 388, 10), 5, BRASS, INK, 1.6) + circle(200, 11, 10, GOLD, INK, 1.6)
    sketch(canvas, Box.around(pivot, 2 * reach + 16, 30), (400, 22), bar, angle=round(tilt))
    return [
        (pivot[0] + side * reach * cos(radians(tilt)), pivot[1] + side * reach * sin(radians(tilt)))
        for side in (-1, 1)
    ]
