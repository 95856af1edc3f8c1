"""Paints the picture of There and Back."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, FIELD_EDGE, INK, PAPER
from compendium.drawing.scenery import backdrop, sketch
from compendium.drawing.shapes import stroke
from compendium.games.dice.art.seats import lanes
from compendium.games.dice.there_and_back.display import Numerals
from compendium.geometry import Box


@paints(Numerals)
def paint_numerals(canvas: Canvas, box: Box, pose: Pose[Numerals]) -> None:
    ruled = "".join(stroke(f"M0 {y}H{box.w}", "#BFD9EE", 1) for y in range(40, int(box.h), 34))
    page = backdrop(canvas, box, CARD, PAPER, ruled + stroke(f"M26 0V{box.h}", "#EE9A94", 1.6))
    for seat, lane in lanes(page, Box(30, 14, box.w - 44, box.h - 28), pose, 190):
        now, before = pose.now.crossed[seat], pose.before.crossed[seat]
        for number, cell in enumerate(lane.columns(6), 1):
            square = cell.fit(0.8)
            page.text(
                str(number),
                square.centre,
                square.h * 0.82,
                FIELD_EDGE if number in now else INK,
                True,
                "centre",
            )
            inked = pose.between(number in before, number in now)
            if inked:
                cross = stroke("M10 16Q44 48 70 88M72 14Q36 50 8 86", seat_colour(seat), 9)
                sketch(page, square, (80, 100), cross, inked)
