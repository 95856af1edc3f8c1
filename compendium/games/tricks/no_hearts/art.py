"""A road sign that forbids hearts."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, INK, RED
from compendium.drawing.shapes import circle, stroke
from compendium.drawing.suits import suit_svg
from compendium.games.tricks.no_hearts.display import BarredHeart
from compendium.geometry import Box


def _sign(width: int) -> Surface:
    body = (
        circle(50, 50, 48, CARD)
        + suit_svg("H", 50, 52, 58, RED)
        + stroke("M22 22L78 78", CARD, 11)
        + stroke("M21 21L79 79", INK, 7)
        + circle(50, 50, 42, "", INK, 7)
    )
    return svg(width, (100, 100), body)


@paints(BarredHeart)
def paint_barred_heart(canvas: Canvas, box: Box, pose: Pose[BarredHeart]) -> None:
    canvas.put(art(_sign), box.centre, box.w, shadow=Shadow.RAISED)
