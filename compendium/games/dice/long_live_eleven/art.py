"""Paints the picture of Long Live Eleven."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, PLAYER_COLOURS, RED
from compendium.drawing.scenery import backdrop, badge, ground, sketch
from compendium.drawing.shapes import around, circle, ellipse, path, placed, star
from compendium.games.dice.long_live_eleven.display import FestiveHall
from compendium.geometry import Box


@paints(FestiveHall)
def paint_festive_hall(canvas: Canvas, box: Box, pose: Pose[FestiveHall]) -> None:
    flags = "".join(
        path(f"M{x} {8 + 26 * sin(pi * x / 512):.0f}h38l-19 40Z", PLAYER_COLOURS[index % 6], CARD, 1.5)
        for index, x in enumerate(range(14, 470, 44))
    )
    dish = (
        ellipse(256, 330, 170, 62, "#B9831A")
        + ellipse(256, 322, 170, 62, GOLD, "#B9831A", 2)
        + ellipse(256, 322, 140, 46, "#E3A92C")
    )
    hall = backdrop(canvas, box, "#FFF1D0", "#F8D9A6", flags + ground(box, 440, "#8A5A34", 0) + dish)
    if pose.now.swept:
        rays = around(path("M-14 -90L0 -150L14 -90Z", GOLD) + circle(26, -136, 6, RED), 12)
        sketch(hall, Box.around((256, 170), 320, 320), (320, 320), placed(rays, 160, 160), pose.progress)
    sketch(
        hall,
        Box.around((256, 160), 170, 170),
        (100, 100),
        placed(path(star(16, 49, 42), RED, INK, 1) + circle(0, 0, 36, CARD), 50, 50),
    )
    hall.text("11", (256, 157), 72, RED, True, "centre")
    badge(hall, pose.now.pot, (256, 394), 26)
