"""Paints the picture of Dozen."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.conjuror import top_hat
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import INK
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, ground, sketch, stand
from compendium.drawing.shapes import ellipse, rect
from compendium.games.dice.dozen.display import Parlour
from compendium.games.dice.ten.art import scale_of_totals
from compendium.geometry import Box, Point

_TABLE = (
    ellipse(160, 90, 156, 76, DARK_WOOD, INK, 2)
    + ellipse(160, 78, 156, 76, WOOD, INK, 2)
    + ellipse(160, 78, 143, 66, "#2C7A55")
)
_WALLPAPER = "".join(rect((x, 0, 22, 250), 0, "#F0CF94") for x in range(24, 490, 49))


@paints(Parlour)
def paint_parlour(canvas: Canvas, box: Box, pose: Pose[Parlour]) -> None:
    room = backdrop(canvas, box, "#F7E0B0", "#F7E0B0", _WALLPAPER + ground(box, 236, "#8A5A3A", 0))
    scale_of_totals(room, Box(18, 46, 476, 42), pose)
    feet: list[Point] = [(256 + (x - 256) * 1.8, 358 + (y - 322) * 2.2) for x, y in pose.now.places]
    height = {2: 170, 3: 140, 4: 130}.get(len(feet), 108)
    near = [seat for seat, (_, y) in enumerate(feet) if y > 360]
    for seat in sorted(set(range(len(feet))) - set(near), key=lambda seat: feet[seat][1]):
        stand(room, seat, feet[seat], height)
    sketch(room, Box(96, 234, 320, 168), (320, 168), _TABLE)
    for seat in near:
        stand(room, seat, (feet[seat][0], feet[seat][1] + 26), height)
    was, now = (side.banker or 0 for side in (pose.before, pose.now))
    (x0, y0), (x1, y1) = (
        (feet[s][0], feet[s][1] + (26 if s in near else 0) - height * 0.88) for s in (was, now)
    )
    along = pose.progress
    lift = 0 if was == now else 60 * sin(pi * along)
    top_hat(room, (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along - lift), height * 0.55)
