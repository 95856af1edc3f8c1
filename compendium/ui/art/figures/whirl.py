"""The arrows of Rotating Draughts. Turning the board round leaves them as they are."""

from math import atan2, degrees

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import CREAM, LAST_ARROW
from compendium.drawing.shapes import around, path, placed, stroke
from compendium.games.boards.rotating_draughts import GRID, arrow
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_ARROW = "M-26 -7H0V-22L28 0L0 22V7H-26Z"


def _arrows(width: int) -> Surface:
    sweeps = (
        stroke(f"M{-r * 0.6} {-r * 0.8}A{r} {r} 0 0 1 {r * 0.6} {-r * 0.8}", LAST_ARROW, 14, 0.14)
        for r in (170, 310, 450)
    )
    body = placed(around("".join(sweeps), 4), 500, 500)
    for square in filter(GRID.is_dark, GRID.squares):
        (across, up), x, y = arrow(square), 100 * GRID.file(square) + 50, 950 - 100 * GRID.rank(square)
        body += placed(path(_ARROW, CREAM, opacity=0.62), x, y, angle=degrees(atan2(-up, across)))
    return svg(width, (1000, 1000), body)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_arrows), box.centre, box.w)
