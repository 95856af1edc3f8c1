"""A snail's shell for a spiral of cards to grow on, with the snail in its owner's colour."""

from math import degrees

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK, mix
from compendium.drawing.scenery import DARK_WOOD, face, sketch
from compendium.drawing.shapes import circle, path, placed, polar, stroke, through
from compendium.games.patience.spiral.display import Snail
from compendium.geometry import Box


@paints(Snail)
def paint_snail(canvas: Canvas, box: Box, pose: Pose[Snail]) -> None:
    colour = mix(seat_colour(pose.now.seat), CARD, 0.35)
    body = path("M40 424Q120 380 330 384Q372 370 376 330Q400 306 422 334Q432 424 340 426Z", colour, INK, 2)
    horns = (
        stroke("M390 320L380 284M410 320L420 286", colour, 6)
        + circle(380, 282, 7, CARD, INK, 1.5)
        + circle(420, 284, 7, CARD, INK, 1.5)
        + face(399, 344, 1.3)
    )
    groove = through(polar(8.3 * turn / 10 + 26, degrees(turn / 10)) for turn in range(2, 222))
    shell = circle(0, 0, 206, "#D9B27C", DARK_WOOD, 3) + stroke(groove, "#A57844", 4)
    sketch(canvas, box, (430, 430), body + placed(shell, 215, 211) + horns)
