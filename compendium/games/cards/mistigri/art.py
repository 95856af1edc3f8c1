"""A black cat in a basket."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK
from compendium.drawing.scenery import DARK_WOOD, WOOD, sketch
from compendium.drawing.shapes import ellipse, mirrored, path, placed, rect, stroke
from compendium.games.cards.mistigri.display import Cat
from compendium.geometry import Box


@paints(Cat)
def paint_cat(canvas: Canvas, box: Box, pose: Pose[Cat]) -> None:
    fur = "#1E1B26"
    half = path("M14 -74L40 -100L44 -56Z", fur, CARD, 1) + path("M24 -74L36 -88L38 -66Z", "#E9A3B0")
    features = mirrored(
        ellipse(18, -50, 10, 8, GOLD)
        + ellipse(18, -50, 2.6, 7.5, fur)
        + stroke("M16 -32L58 -38M16 -29L56 -24", CARD, 1.2)
        + stroke("M0 -34Q2 -24 11 -27", CARD, 1.4)
    ) + path("M-5 -40H5L0 -34Z", "#E9A3B0")
    cat = (
        stroke("M48 40Q96 20 78 -34", fur, 14)
        + ellipse(0, 20, 52, 52, fur, CARD, 1)
        + mirrored(half)
        + ellipse(0, -46, 46, 38, fur, CARD, 1)
        + features
    )
    weave = "".join(stroke(f"M{x} 40L{x * 0.8} 96", DARK_WOOD, 2) for x in range(-72, 80, 18)) + stroke(
        "M-82 60H82M-76 79H76", DARK_WOOD, 2
    )
    basket = (
        path("M-88 36H88L70 98H-70Z", WOOD, INK, 2) + weave + rect((-92, 28, 184, 16), 8, "#E0B576", INK, 2)
    )
    sketch(canvas, box, (192, 210), placed(cat + basket, 96, 106))
