"""A turned wooden saucer for a heap of tokens, with a caption under it."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CREAM
from compendium.drawing.shapes import ellipse, radial
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def _saucer(width: int) -> Surface:
    light, well = radial((56, 38), 48, (0.3, "#7A4A26"), (1, "#43230F"))
    body = (
        ellipse(50, 36, 49, 30, "#94693A")
        + ellipse(50, 31, 49, 30, "#E3BE86", "#F8E4BC", 1)
        + ellipse(50, 31, 44.5, 26.5, "", "#B88E56", 0.7)
        + ellipse(50, 31, 40, 23, well, "#F8E4BC", 1)
    )
    return svg(width, (100, 67), light + body)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_saucer), box.centre, box.w, shadow=Shadow.RESTING)
    canvas.text(pose.now["caption"], (box.cx, box.bottom + 14), 17, CREAM, True, "centre", box.w + 16)
