"""The card of sixteen numbers of whoever is throwing, and everybody's in small."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, FIELD_EDGE, GOLD, INK, PAPER, SAND
from compendium.drawing.scenery import backdrop, sketch
from compendium.drawing.shapes import stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import cells


def _squares(card: Box, gap: float) -> list[Box]:
    return [square for row in card.rows(4, gap) for square in row.columns(4, gap)]


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now, turn = pose.now, pose.now["turn"]
    desk = backdrop(canvas, box, "#5FA8A0", "#3C7F80")
    card = Box(194, 116, 304, 304)
    desk.panel(card, CARD, 14, seat_colour(turn), 6, Shadow.RESTING)
    for number, square in enumerate(_squares(card.inset(14), 5), 1):
        crossed = number in now["crossed"][turn]
        desk.panel(square, GOLD if number in now["glowing"] else PAPER if crossed else SAND, 10)
        desk.text(str(number), square.centre, 36, FIELD_EDGE if crossed else INK, True, "centre")
        if crossed:
            fresh = pose.progress if number not in pose.before["crossed"][turn] else 1
            sketch(
                desk, square, (60, 60), stroke("M10 11L50 50M50 9L11 51", seat_colour(turn), 5, 0.8), fresh
            )
    for seat, cell in cells(desk, Box(10, 432, box.w - 20, 164), pose, 1 if len(now["names"]) < 5 else 1.45):
        small = cell.inset(0, 2).fit(1)
        desk.panel(small, CARD, 6)
        for number, square in enumerate(_squares(small.inset(4), 2), 1):
            desk.panel(square, seat_colour(seat) if number in now["crossed"][seat] else SAND, 2)
