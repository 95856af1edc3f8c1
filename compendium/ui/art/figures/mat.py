"""A darker field on the felt with a thin gold edge, for cards to be laid out on."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import GOLD, SHADOW
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.panel(box, SHADOW, 18, opacity=0.14)
    canvas.panel(box, None, 18, GOLD, 1.5, opacity=0.4)
