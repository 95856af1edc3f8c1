"""A team's badge: a shield halved in the two partners' colours."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD
from compendium.drawing.shapes import mirrored, path, placed, squashed
from compendium.drawing.tokens import shape_svg
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_HALF = "M0 -42H-42V4Q-40 32 0 45Z"


def _shield(width: int, left: int, right: int) -> Surface:
    halves = path(_HALF, seat_colour(left)) + squashed(path(_HALF, seat_colour(right)), -1, 1)
    shapes = shape_svg(left, -20, -6, 16, CARD) + shape_svg(right, 20, -6, 16, CARD)
    return svg(width, (100, 100), placed(mirrored(path(_HALF, CARD, CARD, 9)) + halves + shapes, 50, 49))


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_shield, *pose.now["seats"]), box.centre, box.w, shadow=Shadow.CONTACT)
