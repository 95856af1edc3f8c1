"""Every total is an arrow on its way to a target at 1000."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, GOLD, INK, PEN, RED
from compendium.drawing.scenery import GRASS, backdrop, sketch
from compendium.drawing.shapes import ellipse, path
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import lanes, tween

_FAR, _GOAL = 1250, 1000


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    field = backdrop(canvas, Box(box.x, box.y + 342, box.w, box.h - 342), "#CDE9B0", GRASS)
    start, length = 150, box.w - 164
    goal = start + length * _GOAL / _FAR
    rings = "".join(
        ellipse(30, 110, 29 - 7 * i, 108 - 26 * i, c, INK, 1) for i, c in enumerate((CARD, PEN, RED, GOLD))
    )
    sketch(field, Box.around((goal, 146), 60, 220), (60, 220), rings)
    field.text(str(_GOAL), (goal, 20), 26, INK, True, "centre")
    for seat, lane in lanes(field, Box(8, 16, box.w - 16, 242), pose, 70, pose.now["points"]):
        tip = start + max(14, length * min(_FAR, tween(pose, "points", seat)) / _FAR)
        field.line([(start - 4, lane.cy), (tip - 8, lane.cy)], seat_colour(seat), 6)
        head = path("M1 1L25 12L1 23L6 12Z", seat_colour(seat), INK, 1.4)
        sketch(field, Box(tip - 26, lane.cy - 12, 26, 24), (26, 24), head)
