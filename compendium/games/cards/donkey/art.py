"""A donkey's head, with its long ears."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK
from compendium.drawing.scenery import sketch
from compendium.drawing.shapes import circle, ellipse, mirrored, path, placed, rect, stroke
from compendium.games.cards.donkey.display import DonkeyHead
from compendium.geometry import Box


@paints(DonkeyHead)
def paint_donkey(canvas: Canvas, box: Box, pose: Pose[DonkeyHead]) -> None:
    ear = path("M12 -34Q6 -96 40 -116Q56 -70 30 -26Z", "#9A948F", INK, 2) + path(
        "M20 -42Q18 -84 37 -100Q44 -68 27 -38Z", "#F2C4C4"
    )
    head = (
        ellipse(0, 8, 42, 56, "#9A948F", INK, 2)
        + ellipse(0, 46, 38, 30, "#EADFD0", INK, 2)
        + path("M-16 -44Q0 -66 16 -44L6 -26L0 -36L-8 -24Z", "#4A4440")
    )
    features = (
        mirrored(
            circle(18, -2, 9, CARD, INK, 1.2) + circle(16, 0, 4.5, INK) + ellipse(14, 38, 4, 6, "#6B5E55")
        )
        + stroke("M-18 56Q0 70 18 56", INK, 2.4)
        + rect((-8, 62, 16, 9), 2, CARD, INK, 1.2)
    )
    sketch(canvas, box, (166, 200), placed(mirrored(ear) + head + features, 83, 120))
