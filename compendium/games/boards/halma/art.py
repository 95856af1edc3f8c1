"""Halma's corners, each tinted in the colour of the player who must fill it."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, mix
from compendium.games.boards.halma.display import Camps
from compendium.geometry import Box


@paints(Camps)
def paint_camps(canvas: Canvas, box: Box, pose: Pose[Camps]) -> None:
    side = pose.now.side - 3
    for seat, goal in enumerate(pose.now.goals):
        colour = seat_colour(seat)
        for centre in goal:
            canvas.panel(
                Box.around(centre, side, side), mix(colour, CARD, 0.58), side / 7, colour, 1.5, opacity=0.85
            )
