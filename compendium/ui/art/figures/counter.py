"""A large play token seen from above, with its value in the middle."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import BLACK_SUIT, CARD, INK, PEN, RED, SHADOW, mix
from compendium.drawing.shapes import around, circle, placed, rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_COLOURS = {1: PEN, 2: RED, 5: BLACK_SUIT}


def _counter(width: int, colour: str) -> Surface:
    face = circle(0, 0, 47, colour) + around(rect((-6.5, -46.5, 13, 12), 2, CARD), 8) + circle(0, 0, 30, CARD)
    return svg(width, (100, 100), circle(50, 53, 47, mix(colour, SHADOW, 0.5)) + placed(face, 50, 48))


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    value = pose.now["value"]
    canvas.put(art(_counter, _COLOURS[value]), box.centre, box.w, shadow=Shadow.RESTING)
    canvas.text(f"+{value}", box.at(0.49, 0.47), box.w * 0.38, INK, True, "centre")
