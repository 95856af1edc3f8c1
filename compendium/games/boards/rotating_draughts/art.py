"""The arrows of Rotating Draughts."""

from math import atan2, degrees

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import CREAM, LAST_ARROW
from compendium.drawing.shapes import around, path, placed, stroke
from compendium.games.boards.rotating_draughts.display import Whirl
from compendium.geometry import Box

_ARROW = "M-26 -7H0V-22L28 0L0 22V7H-26Z"


def _arrows(width: int, whirl: Whirl) -> Surface:
    sweeps = (
        stroke(f"M{-r * 0.6} {-r * 0.8}A{r} {r} 0 0 1 {r * 0.6} {-r * 0.8}", LAST_ARROW, 14, 0.14)
        for r in (170, 310, 450)
    )
    body = placed(around("".join(sweeps), 4), 500, 500)
    for file, rank, (across, up) in whirl.arrows:
        x, y = 100 * file + 50, 950 - 100 * rank
        body += placed(path(_ARROW, CREAM, opacity=0.62), x, y, angle=degrees(atan2(-up, across)))
    return svg(width, (1000, 1000), body)


@paints(Whirl)
def paint_whirl(canvas: Canvas, box: Box, pose: Pose[Whirl]) -> None:
    canvas.put(art(_arrows, pose.now), box.centre, box.w)
