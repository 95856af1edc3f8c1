"""A wire of counters, which slide from left to right as points are made."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, CREAM, GOLD, MAPLE, SHADOW, mix
from compendium.drawing.shapes import linear, rect
from compendium.games.tricks.ecarte.display import SlidingCounters
from compendium.geometry import Box


def _bead(width: int, colour: str) -> Surface:
    light, fill = linear(
        (0, 0), (0, 60), (0, mix(colour, CARD, 0.45)), (0.4, colour), (1, mix(colour, SHADOW, 0.4))
    )
    return svg(width, (40, 60), light + rect((1, 1, 38, 58), 17, fill, mix(colour, SHADOW, 0.6), 1.5))


@paints(SlidingCounters)
def paint_sliding_counters(canvas: Canvas, box: Box, pose: Pose[SlidingCounters]) -> None:
    count, made = pose.now.of, pose.now.made
    canvas.panel(box, MAPLE, 14, "#94693A", 2, Shadow.RESTING)
    well = box.inset(9)
    canvas.panel(well, "#43230F", 8)
    canvas.panel(Box.around(well.centre, well.w, 4), GOLD, 2)
    width = (well.w - 6) / (count * 1.5)
    for index in range(count):
        was, now = (count - index <= points for points in (pose.before.made, made))
        across = pose.between(was, now)
        x = well.x + 3 + width * (index + 0.5 + across * count / 2)
        canvas.put(art(_bead, seat_colour(pose.now.seat) if now else CREAM), (x, well.cy), width)
