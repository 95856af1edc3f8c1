"""The glow at an open end of the line."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.dominoes import pips_svg
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import GOLD, PALE_GOLD
from compendium.drawing.shapes import circle, placed, radial
from compendium.games.boards.dominoes.display import End
from compendium.geometry import Box


def _glow(width: int, number: str) -> Surface:
    light, glow = radial((75, 75), 75, (0.55, GOLD, 0.8), (1, GOLD, 0))
    disc = circle(75, 75, 75, glow) + circle(75, 75, 46, PALE_GOLD, GOLD, 5)
    return svg(width, (150, 150), light + disc + placed(pips_svg(number), 75, 75, 0.72))


@paints(End)
def paint_end(canvas: Canvas, box: Box, pose: Pose[End]) -> None:
    canvas.put(art(_glow, pose.now.number), box.centre, box.w * 1.5)
