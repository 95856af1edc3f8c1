"""A five-pointed star for each player, which gains a line for every five points."""

from random import Random

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, GOLD, mix
from compendium.drawing.scenery import backdrop, badge, dissolve, face
from compendium.drawing.shapes import circle, dashed, path, placed, polar, star, stroke, through
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import cells


def _star(seat: int, lines: int) -> str:
    tips = [polar(92, 144 * step) for step in range(6)]
    whole, drawn = divmod(lines, 5)
    colour = mix(seat_colour(seat), CARD, 0.45)
    body = path(star(5, 92, 35), GOLD, opacity=0.9) * bool(whole) + dashed(
        stroke(through(tips), "#7F8BC0", 1.6), 3, 7
    )
    body += stroke(through(tips[: drawn + 1]), colour, 8) * bool(drawn) + "".join(
        circle(x, y, 5, CARD) for x, y in tips
    )
    return placed(body + face(0, 2, 1.7) * bool(whole), 100, 104)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    rng = Random(5)
    stars = "".join(
        circle(
            rng.uniform(12, box.w - 12),
            rng.uniform(12, box.h - 12),
            rng.choice((0.8, 1.2, 1.8)),
            CARD,
            opacity=0.7,
        )
        for _ in range(110)
    )
    sky = backdrop(canvas, box, "#101A44", "#2B3A7E", stars)
    for seat, cell in cells(sky, Box(12, 12, box.w - 24, box.h - 24), pose, 0.86, pose.now["points"]):
        lines = pose.now["points"][seat] // 5
        dissolve(
            sky,
            cell,
            (200, 200),
            _star(seat, pose.before["points"][seat] // 5),
            _star(seat, lines),
            pose.progress,
        )
        if lines >= 10:
            badge(sky, f"×{lines // 5}", cell.at(0.82, 0.16), 19, GOLD)
