"""Paints the picture of Pairs and Triples."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK
from compendium.drawing.scenery import backdrop, badge, cloud, dissolve, ground, tree
from compendium.drawing.shapes import circle, placed, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.pairs_and_triples.display import Orchard
from compendium.geometry import Box

_BRANCHES = (
    (100, 52),
    (52, 92),
    (148, 92),
    (100, 112),
    (64, 44),
    (138, 44),
    (34, 126),
    (166, 126),
    (74, 138),
    (128, 138),
)


def _bunch(count: int) -> str:
    fruit = ((-10, 22), (10, 22), (0, 34))[:count]
    stalks = "".join(stroke(f"M0 0Q{x} 6 {x} {y}", "#2F5E2A", 2) for x, y in fruit)
    return stalks + "".join(
        circle(x, y, 10, "#C81E3A", INK, 1.2) + circle(x - 3, y - 3, 2.6, CARD, opacity=0.8) for x, y in fruit
    )


def _laden(bunches: Sequence[tuple[int, int]]) -> str:
    return tree("#7DBE5A") + "".join(
        placed(_bunch(count), x, y - 12) for (count, _), (x, y) in zip(bunches, _BRANCHES, strict=False)
    )


@paints(Orchard)
def paint_orchard(canvas: Canvas, box: Box, pose: Pose[Orchard]) -> None:
    orchard = backdrop(
        canvas, box, "#FFE9EE", "#FFF8E4", cloud(420, 50, 0.8) + ground(box, 400, "#B5DC8C", 30)
    )
    for seat, cell in cells(orchard, Box(10, 12, box.w - 20, box.h - 24), pose, 0.72, pose.now.play.points):
        bunches = pose.now.bunches[seat]
        crown = cell.fit(200 / 240)
        dissolve(
            orchard, crown, (200, 240), _laden(pose.before.bunches[seat]), _laden(bunches), pose.progress
        )
        for (_, points), (x, y) in zip(bunches, _BRANCHES, strict=False):
            badge(orchard, points, crown.at(x / 200, (y - 16) / 240), max(10, crown.w * 0.06))
