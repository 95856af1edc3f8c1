"""Halma's corners, each tinted in the colour of the player who must fill it."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, mix
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    side = pose.now["side"] - 3
    for seat, goal in enumerate(pose.now["goals"]):
        colour = seat_colour(seat)
        for centre in goal:
            canvas.panel(
                Box.around(centre, side, side), mix(colour, CARD, 0.58), side / 7, colour, 1.5, opacity=0.85
            )
