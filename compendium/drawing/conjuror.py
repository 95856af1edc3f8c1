"""A conjuror, and a top hat."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, INK, RED
from compendium.drawing.scenery import child, sketch
from compendium.drawing.shapes import ellipse, path, placed, stroke
from compendium.geometry import Box, Point

_HAT = ellipse(50, 68, 48, 11, "#23202B", CARD, 1) + path("M22 66L17 8Q50 -4 83 8L78 66Z", "#33303F", CARD, 1)
_HAT_BAND = path("M21 50Q50 58 79 50L78 65Q50 73 22 65Z", RED)


def top_hat(canvas: Canvas, brim: Point, width: float, angle: float = 0) -> None:
    box = Box(brim[0] - width / 2, brim[1] - width * 0.7, width, width * 0.8)
    sketch(canvas, box, (100, 80), _HAT + _HAT_BAND, angle=angle)


def conjuror(
    canvas: Canvas, seat: int | None, feet: Point, height: float, blind: bool, sad: bool = False
) -> None:
    cape = path("M18 40L2 88Q30 96 58 88L42 40Z", "#5B2C83", INK, 1.2)
    wand = "" if sad else stroke("M55 32L66 8", INK, 3.4) + stroke("M64 12L66 8", CARD, 3.4)
    blindfold = path("M13 18H47V27H13ZM13 22L4 17V29Z", RED, INK, 1) if blind else ""
    box = Box(feet[0] - height * 0.4, feet[1] - height, height * 0.8, height)
    sketch(canvas, box, (80, 100), placed(cape + child(seat, sad) + wand + blindfold, 10, 0))
    top_hat(canvas, (feet[0], feet[1] - height * 0.9), height * 0.44)
