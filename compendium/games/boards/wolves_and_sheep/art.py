"""What makes a green chequered board a meadow: flowers, a fold and a forest."""

from random import Random

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import GOLD, WHITE
from compendium.drawing.scenery import hurdle_svg
from compendium.drawing.shapes import around, circle, path, placed, rect, stroke
from compendium.games.boards.wolves_and_sheep.display import Forest, Meadow
from compendium.geometry import Box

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


@paints(Meadow)
def paint_meadow(canvas: Canvas, box: Box, pose: Pose[Meadow]) -> None:
    canvas.put(art(_meadow, pose.now.turned), box.centre, box.w)


_PITCH = 88


def _pine(width: int) -> Surface:
    tier = path("M0 0L40 46Q0 56 -40 46Z", "#3F8A4E", "#1D4A2A", 2.5) + path(
        "M0 3L36 45Q18 50 4 50Z", "#2E6E3E"
    )
    tiers = "".join(placed(tier, 50, y, scale) for y, scale in ((50, 1.15), (26, 0.92), (4, 0.66)))
    return svg(width, (100, 130), rect((42, 100, 16, 27), 4, "#8A5A30", "#4A2C14", 2.5) + tiers)


@paints(Forest)
def paint_forest(canvas: Canvas, box: Box, pose: Pose[Forest]) -> None:
    for index in range(int(box.h // _PITCH)):
        at = (box.cx + (18 if index % 2 else -18), box.y + (index + 0.55) * _PITCH)
        canvas.put(art(_pine), at, 74, shadow=Shadow.RESTING)
