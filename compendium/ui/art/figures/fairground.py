"""A striped booth for the coins and the needle, and who is ahead."""

from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.palette import CARD
from compendium.ui.art.shapes import rect
from compendium.ui.art.stagecraft import backdrop, ground, race
from compendium.ui.canvas import Canvas


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    stripes = "".join(rect((22 + 54 * i, 0, 27, 450), 0, CARD, opacity=0.1) for i in range(9))
    booth = backdrop(canvas, box, "#2C4E8A", "#3F73B5", stripes + ground(box, 450, "#1D3560", 0))
    race(booth, Box(20, 464, box.w - 40, 126), pose)
