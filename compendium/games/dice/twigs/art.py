"""Paints the picture of Twigs."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import GOLD, INK
from compendium.drawing.scenery import DARK_WOOD, GRASS, LEAF, backdrop, dissolve, ground, show_die, sketch
from compendium.drawing.shapes import circle, ellipse, leaf, path, placed, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.twigs.display import Saplings
from compendium.geometry import Box


def _sapling(seat: int, twigs: int) -> str:
    body = stroke("M100 296Q94 170 100 20", DARK_WOOD, 9) + ellipse(100, 294, 44, 6, "#6B4A2B")
    for index in range(24):
        side = (-1, 1)[index % 2]
        length = 78 - 2.2 * index
        twig = (
            stroke(f"M0 0V{-length}", DARK_WOOD, 3.4)
            + path(leaf(length - 18, 34, 15), LEAF, INK, 1)
            + circle(0, -length * 0.5, 4.5, seat_colour(seat))
        )
        bud = circle(0, -9, 3, "#B9D98E", DARK_WOOD, 1)
        body += placed(twig if index < twigs else bud, 98, 250 - 9 * index, angle=side * (72 - 1.8 * index))
    return body


@paints(Saplings)
def paint_saplings(canvas: Canvas, box: Box, pose: Pose[Saplings]) -> None:
    field = backdrop(canvas, box, "#FDF3D6", "#DCEFC0", circle(460, 50, 30, GOLD) + ground(box, 560, GRASS))
    for x, thrown in zip((190, 322), pose.now.play.dice or (0, 0), strict=True):
        show_die(field, thrown, (x, 78), 112)
        corners = {3: ((1, -1), (-1, 1)), 5: ((1, -1), (-1, 1), (1, 1), (-1, -1))}.get(thrown, ())
        sprouts = "".join(
            stroke(f"M60 55L{60 + 25 * dx} {55 + 25 * dy}", LEAF, 6)
            + placed(
                path(leaf(30, 26, 13), GRASS, INK, 1),
                60,
                55,
                angle=90 * (1 + dy) + (45 if dx * dy < 0 else -45),
            )
            for dx, dy in corners
        )
        sketch(field, Box.around((x, 78), 120, 120), (120, 120), sprouts)
    for seat, cell in cells(field, Box(10, 150, box.w - 20, 444), pose, 0.58, pose.now.play.points):
        before, now = (_sapling(seat, side.play.points[seat]) for side in (pose.before, pose.now))
        dissolve(field, cell, (200, 300), before, now, pose.progress)
