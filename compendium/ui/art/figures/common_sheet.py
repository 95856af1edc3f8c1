"""The woven cloth on which Cameroon's rows lie, and who is ahead."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import GOLD, INK, RED
from compendium.drawing.scenery import backdrop
from compendium.drawing.shapes import path
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import race


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    colours = ("#1F8A55", RED, GOLD)
    border = "".join(path(f"M{16 + 24 * i} 22l12 -17l12 17Z", colours[i % 3], INK, 1) for i in range(20))
    cloth = backdrop(canvas, box, "#7A4526", "#54301B", border)
    race(cloth, Box(22, 508, box.w - 44, 88), pose)
