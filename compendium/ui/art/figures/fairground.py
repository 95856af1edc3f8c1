"""A striped booth for the coins and the needle, and who is ahead."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD
from compendium.drawing.scenery import backdrop, ground
from compendium.drawing.shapes import rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import race


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    stripes = "".join(rect((22 + 54 * i, 0, 27, 450), 0, CARD, opacity=0.1) for i in range(9))
    booth = backdrop(canvas, box, "#2C4E8A", "#3F73B5", stripes + ground(box, 450, "#1D3560", 0))
    race(booth, Box(20, 464, box.w - 40, 126), pose)
