"""Paints the picture of Pentagram."""

from random import Random

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, mix
from compendium.drawing.scenery import backdrop, badge, dissolve, face
from compendium.drawing.shapes import circle, dashed, path, placed, polar, star, stroke, through
from compendium.games.dice.art.seats import cells
from compendium.games.dice.pentagram.display import NightSky
from compendium.geometry import Box


def _star(seat: int, lines: int) -> str:
    tips = [polar(92, 144 * step) for step in range(6)]
    whole, drawn = divmod(lines, 5)
    colour = mix(seat_colour(seat), CARD, 0.45)
    body = path(star(5, 92, 35), GOLD, opacity=0.9) if whole else ""
    body += dashed(stroke(through(tips), "#7F8BC0", 1.6), 3, 7)
    if drawn:
        body += stroke(through(tips[: drawn + 1]), colour, 8)
    body += "".join(circle(x, y, 5, CARD) for x, y in tips)
    if whole:
        body += face(0, 2, 1.7)
    return placed(body, 100, 104)


@paints(NightSky)
def paint_night_sky(canvas: Canvas, box: Box, pose: Pose[NightSky]) -> None:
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
    for seat, cell in cells(sky, Box(12, 12, box.w - 24, box.h - 24), pose, 0.86, pose.now.play.points):
        lines = pose.now.play.points[seat] // 5
        dissolve(
            sky,
            cell,
            (200, 200),
            _star(seat, pose.before.play.points[seat] // 5),
            _star(seat, lines),
            pose.progress,
        )
        if lines >= 10:
            badge(sky, f"×{lines // 5}", cell.at(0.82, 0.16), 19, GOLD)
