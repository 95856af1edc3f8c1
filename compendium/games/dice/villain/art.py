"""Paints the picture of Villain."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, PALE_GOLD
from compendium.drawing.scenery import SKIN, backdrop, show_die, sketch
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.games.dice.art.seats import lanes
from compendium.games.dice.villain.display import Street
from compendium.geometry import Box

_VILLAIN = (
    path("M14 100Q16 66 50 66Q84 66 86 100Z", CARD, INK, 2)
    + stroke("M20 82H80M16 94H84", INK, 6)
    + circle(50, 46, 27, SKIN, INK, 2)
    + path("M22 36Q50 28 78 36V50Q62 56 50 47Q38 56 22 50Z", INK)
    + ellipse(38, 42, 6, 4, CARD)
    + ellipse(62, 42, 6, 4, CARD)
    + circle(40, 42, 2.2, INK)
    + circle(64, 42, 2.2, INK)
    + stroke("M38 60Q52 68 64 57", INK, 2.4)
    + path("M8 30Q50 18 92 30Q80 24 72 22L68 2H32L28 22Q20 24 8 30Z", "#15121F", CARD, 1)
)
_BARS = stroke("M20 4V96M40 4V96M60 4V96M80 4V96M6 24H94M6 76H94", "#B9C0CC", 5)


@paints(Street)
def paint_street(canvas: Canvas, box: Box, pose: Pose[Street]) -> None:
    roofs = "".join(
        rect((x, 560 - h, 62, h + 30), 2, "#232041") + rect((x + 22, 580 - h, 16, 20), 2, GOLD, opacity=0.5)
        for x, h in zip(range(14, 480, 70), (90, 150, 60, 120, 170, 80, 130), strict=True)
    )
    street = backdrop(canvas, box, "#27305E", "#4B4579", circle(452, 52, 28, PALE_GOLD) + roofs)
    for seat, lane in lanes(street, Box(16, 14, box.w - 32, box.h - 28), pose, 160, pose.now.play.points):
        run = pose.now.throws[seat]
        fresh = pose.now.throws[seat] != pose.before.throws[seat]
        for index, cell in enumerate(lane.columns(5, 6)):
            slot = cell.fit(1)
            street.panel(slot, "#181A36", 12, "#8E93C4", 1.5)
            if index >= len(run):
                sketch(street, slot, (100, 100), _BARS if 1 in run else "")
            elif run[index] == 1:
                jump = 30 * sin(pi * pose.progress) if fresh else 0
                sketch(street, slot.inset(-6).moved(0, -6 - jump), (100, 100), _VILLAIN)
            else:
                show_die(street, run[index], slot.centre, slot.w * 0.88)
