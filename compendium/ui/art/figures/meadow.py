"""What makes a green chequered board a meadow: flowers, and the fold along the sheep's edge."""

from random import Random

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import GOLD, WHITE
from compendium.drawing.scenery import hurdle_svg
from compendium.drawing.shapes import around, circle, placed, rect, stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_DAISY = around(circle(0, -7, 5, WHITE), 5) + circle(0, 0, 4.5, GOLD)
_TUFT = stroke("M0 0L-9 -13M0 0V-18M0 0L9 -13", "#3F7634", 3.5)


def _fold(luck: Random) -> str:
    """Straw on the first rank, with a hurdle on each square that is not played on."""
    body = rect((0, 0, 1000, 100), 0, "#E9CB72")
    for _ in range(150):
        straw = stroke("M-9 0H9", luck.choice(("#C79F3E", "#F8E7A6")), 2.5)
        body += placed(straw, luck.uniform(10, 990), luck.uniform(10, 90), angle=luck.uniform(0, 180))
    return body


def _meadow(width: int, turned: bool) -> Surface:
    luck, fold_row = Random(4), 0 if turned else 9
    body = placed(_fold(luck), 0, 100 * fold_row)
    for row in range(10):
        for column in range((row + 1) % 2, 10, 2):
            x, y = 100 * column + 50, 100 * row + 50
            if row == fold_row:
                body += placed(hurdle_svg(), x, y)
            else:
                plant = _DAISY if luck.random() < 0.35 else _TUFT
                body += placed(plant, x + luck.uniform(-25, 25), y + luck.uniform(-20, 28))
    return svg(width, (1000, 1000), body)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_meadow, pose.now["turned"]), box.centre, box.w)
