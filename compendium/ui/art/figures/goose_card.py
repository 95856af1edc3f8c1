"""The card beside the goose's board: a picture of what has just happened, and a line about it."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import PALE_GOLD, PAPER
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.goose_signs import SIGNS


def _picture(width: int, name: str) -> Surface:
    return svg(width, (100, 100), SIGNS[name])


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.panel(box, PAPER, shadow=Shadow.RESTING)
    canvas.panel(Box(box.x + 10, box.y + 10, box.w - 20, 128), PALE_GOLD, 10)
    canvas.put(art(_picture, pose.now["picture"]), (box.cx, box.y + 74), 112)
    canvas.paragraph(
        pose.now["line"], Box(box.x + 8, box.y + 148, box.w - 16, box.h - 156), 20, align="centre"
    )
