"""Paints the picture of Macao."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, mix
from compendium.drawing.scenery import BRASS, backdrop, badge, dissolve, face, ground
from compendium.drawing.shapes import circle, ellipse, path, placed, radial, rect, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.macao.display import Lanterns
from compendium.geometry import Box

_JUNK = path("M-34 0H38L26 14H-24ZM0 -4V-52Q30 -36 28 -4ZM-6 -4V-38Q-28 -26 -26 -4Z", "#0E1430")


def _lantern(seat: int, burning: bool) -> str:
    paper = mix(seat_colour(seat), GOLD, 0.15) if burning else "#3A3F5C"
    glow, halo = radial((70, 76), 70, (0.5, GOLD, 0.7), (1, GOLD, 0))
    flame, lit = radial((70, 76), 50, (0, "#FFF3C0"), (0.45, "#FFD978"), (1, paper))
    ribs = "".join(ellipse(70, 76, width, 44, "", mix(paper, INK, 0.3), 1.2, 0.6) for width in (26, 41))
    return (
        glow
        + flame
        + (circle(70, 76, 70, halo) if burning else "")
        + stroke("M70 0V30M70 124V138", BRASS, 2)
        + stroke("M65 138V156M70 138V159M75 138V156", seat_colour(seat), 3.5)
        + ellipse(70, 76, 52, 45, lit if burning else paper, INK, 1.5)
        + ribs
        + "".join(rect((50, y, 40, 10), 3, BRASS, INK, 1.2) for y in (26, 116))
        + face(70, 74, 2, sad=not burning)
    )


@paints(Lanterns)
def paint_lanterns(canvas: Canvas, box: Box, pose: Pose[Lanterns]) -> None:
    harbour = circle(460, 396, 26, CREAM) + ground(box, 392, "#1B3A66", 6) + placed(_JUNK, 76, 410)
    night = backdrop(
        canvas, box, "#141A3F", "#5A3A78", harbour + ellipse(256, 436, 86, 20, "#6B4A2B", INK, 2)
    )
    for seat, place in cells(night, Box(10, 8, 492, 372), pose, 0.72):
        was, now = (side.totals[seat] for side in (pose.before, pose.now))
        dissolve(night, place, (140, 160), _lantern(seat, was <= 9), _lantern(seat, now <= 9), pose.progress)
        if now:
            badge(night, now, place.at(0.8, 0.8), max(16, place.w * 0.11), GOLD if now == 9 else CARD)
    badge(night, pose.now.pot, (372, 426), 23)
