"""Paints the picture of Division."""

from math import ceil, sqrt

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, INK, PEN
from compendium.drawing.scenery import DARK_WOOD, LEAF, WOOD, backdrop, sketch
from compendium.drawing.shapes import circle, path, rect, stroke
from compendium.games.dice.art.seats import score_bars
from compendium.games.dice.division.display import Apples
from compendium.geometry import Box, Point

_APPLE = (
    circle(15, 18, 12, "#D8402F", INK, 1.2)
    + stroke("M15 7V2", DARK_WOOD, 2)
    + path("M16 5Q22 -1 27 3Q22 8 16 5Z", LEAF)
    + circle(10, 14, 3, CARD, opacity=0.6)
)


def _heaped(centre: Point, count: int, pitch: float) -> list[Point]:
    across = max(1, ceil(sqrt(count)))
    down = ceil(count / across)
    return [
        (
            centre[0] + pitch * (n % across - (across - 1) / 2),
            centre[1] + pitch * (n // across - (down - 1) / 2),
        )
        for n in range(count)
    ]


@paints(Apples)
def paint_apples(canvas: Canvas, box: Box, pose: Pose[Apples]) -> None:
    checks = "".join(rect((n, 4, 32, box.h - 8), 0, PEN, opacity=0.13) for n in range(16, 490, 64)) + "".join(
        rect((4, n, box.w - 8, 32), 0, PEN, opacity=0.13) for n in range(16, 580, 64)
    )
    cloth = backdrop(canvas, box, CARD, CARD, checks)
    dice = pose.now.play.dice
    total = sum(dice[:2])
    heaps = dice[2] if len(dice) == 3 else 0
    cloth.panel(Box(150, 326, 212, 96), WOOD, 40, DARK_WOOD, 5, Shadow.RESTING)
    waiting = [(256 + 31 * (n % 6 - 2.5), 358 + 32 * (n // 6)) for n in range(total)]
    shared: list[Point] = []
    for dish in Box(20, 16, box.w - 40, 296).tiles(heaps or 3, 1, 10):
        cloth.disc(dish.centre, min(100, dish.w / 2), CARD, PEN, 4, opacity=1 if heaps else 0.4)
        shared += _heaped(dish.centre, total // heaps, 38) if heaps and total >= heaps else []
    share = (
        pose.progress
        if dice != pose.before.play.dice or pose.now.play.points != pose.before.play.points
        else 1
    )
    for index, (x, y) in enumerate(reversed(waiting)):
        to_x, to_y = shared[index] if index < len(shared) else (x, y)
        sketch(cloth, Box.around((x + (to_x - x) * share, y + (to_y - y) * share), 40, 40), (30, 32), _APPLE)
    score_bars(cloth, Box(20, 440, box.w - 40, 148), pose, 10)
