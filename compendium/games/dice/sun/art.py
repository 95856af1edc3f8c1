"""Paints the picture of Sun."""

from collections.abc import Collection

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import GOLD, INK, RED
from compendium.drawing.scenery import PALE_SKY, backdrop, cloud, dissolve, face
from compendium.drawing.shapes import circle, path, placed, polar, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.sun.display import Suns
from compendium.geometry import Box

_RAYS = (2, 3, 4, 5, 6, 8, 9, 10, 11, 12)


def _sun(unlit: Collection[int], strokes: int) -> str:
    rays = "".join(
        placed(
            path(
                "M-17 -44Q-24 -74 0 -99Q24 -74 17 -44Z",
                *((PALE_SKY, "#7FA9C6") if total in unlit else (GOLD, "#D9822B")),
                1.6,
            ),
            0,
            0,
            angle=36 * index,
        )
        for index, total in enumerate(_RAYS)
    )
    disc = circle(0, 0, 46, PALE_SKY if 7 in unlit else "#FFDF6B", "#D9822B", 2) + face(0, -18, 1.7)
    shown = min(strokes, 12)
    marks = "".join(stroke(f"M{5 * n - 2.5 * (shown - 1)} 25v12", RED, 2.4) for n in range(shown))
    return placed(rays + disc + marks, 100, 100)


@paints(Suns)
def paint_suns(canvas: Canvas, box: Box, pose: Pose[Suns]) -> None:
    sky = backdrop(
        canvas, box, "#5FB0E5", "#BFE3F7", cloud(60, 300, 0.9) + cloud(460, 560, 0.8) + cloud(450, 44, 0.7)
    )
    for seat, cell in cells(sky, Box(10, 10, box.w - 20, box.h - 20), pose, 0.86):
        sun = cell.fit(1)
        unlit = pose.now.open[seat]
        before, now = (_sun(side.open[seat], side.strokes[seat]) for side in (pose.before, pose.now))
        dissolve(sky, sun, (200, 200), before, now, pose.progress)
        sky.text("7", sun.at(0.5, 0.545), sun.w * 0.11, bold=True, align="centre")
        for index, total in enumerate(_RAYS):
            x, y = polar(sun.w * 0.335, 36 * index)
            sky.text(
                str(total), (sun.cx + x, sun.cy + y), max(14, sun.w * 0.095), INK, total in unlit, "centre"
            )
