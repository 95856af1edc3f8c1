"""A friendly housefly, seen from above."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, INK, RED
from compendium.drawing.shapes import circle, ellipse, mirrored, placed, stroke
from compendium.games.tricks.mouche.display import Fly
from compendium.geometry import Box


def _fly(width: int) -> Surface:
    legs = stroke("M7 -14L20 -22L24 -34M9 -6L27 -8L36 -16M8 2L24 14L27 36", INK, 2.4)
    wing = ellipse(0, 24, 11.5, 25, "#DDF0FA", "#5B7C90", 1.2, 0.88) + stroke(
        "M0 2V46M0 12L-7 34M0 12L7 34", "#8FB0C4", 0.9
    )
    eye = circle(8, -25, 8, RED, INK, 1.2) + circle(9.5, -28, 2.6, CARD)
    body = (
        mirrored(legs)
        + ellipse(0, 16, 13, 22, "#2F4F7A", INK, 1.4)
        + stroke("M-11 12Q0 17 11 12M-11 21Q0 26 11 21M-8 30Q0 34 8 30", "#7FA6D6", 1.8)
        + mirrored(placed(wing, 4, -8, angle=-30))
        + ellipse(0, -8, 12, 13, "#3C3950", INK, 1.4)
        + circle(0, -24, 9, "#3C3950", INK, 1.2)
        + mirrored(eye + stroke("M2 -32Q3 -40 8 -42", INK, 1.4))
    )
    return svg(width, (100, 100), placed(body, 50, 50, angle=-24))


@paints(Fly)
def paint_fly(canvas: Canvas, box: Box, pose: Pose[Fly]) -> None:
    canvas.put(art(_fly), box.centre, box.w, shadow=Shadow.RESTING)
