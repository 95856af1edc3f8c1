"""Paints the picture of Marathon."""

from math import cos, pi

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK, PEN, RED
from compendium.drawing.scenery import GRASS, backdrop, badge, stand, tree
from compendium.drawing.shapes import dashed, placed, stroke, through
from compendium.games.dice.art.seats import gliding_points, hop, plates
from compendium.games.dice.marathon.display import Road
from compendium.geometry import Box, Point


def _milestone(km: float) -> Point:
    """The road runs to and fro four times, from the bottom left."""
    leg = min(3, int(km // 10.5))
    along = min(km, 41.999) % 10.5 / 10.5
    across = 0.5 - 0.5 * cos(pi * along)
    return 46 + 420 * (1 - across if leg % 2 else across), 492 - 100 * (leg + along)


def _course(start: int, end: int) -> str:
    return through(_milestone(step / 4) for step in range(4 * start, 4 * end + 1))


@paints(Road)
def paint_road(canvas: Canvas, box: Box, pose: Pose[Road]) -> None:
    woods = "".join(
        placed(tree(), x, y, 0.24)
        for x, y in ((20, 340), (440, 262), (20, 160), (440, 70), (300, 30), (446, 470))
    )
    road = (
        stroke(_course(0, 42), "#6B6A70", 40)
        + stroke(_course(21, 40), "#D9713C", 34)
        + dashed(stroke(_course(0, 42), CARD, 2), 7, 11)
    )
    land = backdrop(canvas, box, "#B5DC8C", GRASS, woods + road)
    for km in (10, 21, 30, 40, 42):
        x, y = _milestone(km)
        if km in (21, 42):
            land.line([(x, y), (x, y - 52)], INK, 3)
            land.panel(Box(x - 30, y - 78, 60, 32), RED if km == 42 else PEN, 6, CARD, 2)
            land.text(str(km), (x, y - 63), 22, CARD, True, "centre")
        else:
            badge(land, km, (x, y + 30), 14)
    seats = len(pose.now.play.names)
    for seat in range(seats):
        x, y = _milestone(gliding_points(pose, seat))
        shift = (seat - (seats - 1) / 2) * min(14, 50 / seats)
        stand(land, seat, (x + shift, y + 8 + shift / 2 - 12 * hop(pose, seat)), 66)
    plates(land, Box(8, 524, box.w - 16, 76), pose, pose.now.play.points)
