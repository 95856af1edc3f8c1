"""The hand that flicks a die."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, INK
from compendium.drawing.scenery import SKIN, sketch
from compendium.drawing.shapes import ellipse, placed, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.geometry import Box, Point


def flicking_hand(canvas: Canvas, seat: int, tip: Point, width: float, cocked: bool) -> None:
    """A hand in the seat's sleeve, whose forefinger flicks to the right at `tip`."""
    finger = "M78 30L108 26L106 50" if cocked else "M78 30L106 34L134 46"
    fingers = (finger, "M70 58L96 58", "M70 24L98 12", "M62 22L84 5")
    body = (
        "".join(stroke(d, INK, 17) + stroke(d, SKIN, 14) for d in reversed(fingers))
        + ellipse(58, 42, 30, 25, SKIN)
        + stroke("M34 26Q44 17 56 17M34 58Q46 67 64 66", INK, 1.5)
        + rect((1, 18, 36, 48), 6, seat_colour(seat), INK, 1.5)
        + shape_svg(seat, 19, 42, 10, CARD)
    )
    box = Box(tip[0] - width * 0.85, tip[1] - width * 0.36, width, width * 0.57)
    sketch(canvas, box, (144, 82), placed(body, 0, 6))
