"""Paints the picture of More or Less."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art
from compendium.drawing.palette import CREAM
from compendium.drawing.scenery import WOOD, backdrop, show_die
from compendium.drawing.shapes import rect
from compendium.drawing.tokens import token
from compendium.games.dice.art.seats import gliding_points, plates
from compendium.games.dice.more_or_less.display import NumberLine
from compendium.geometry import Box


def _along(total: float) -> float:
    return 34 + (total + 12) * 444 / 48


@paints(NumberLine)
def paint_number_line(canvas: Canvas, box: Box, pose: Pose[NumberLine]) -> None:
    board = backdrop(
        canvas, box, "#35564A", "#24403A", rect((5, 5, box.w - 10, box.h - 10), 12, "", WOOD, 10)
    )
    now = pose.now
    shown = now.shown
    run = now.throws[shown]
    board.put(art(token, shown), (46, 46), 40)
    for index, sign in enumerate(now.signs):
        x, y = 140.0 + 136 * (index % 3), 70.0 + 100 * (index // 3)
        colour = "#A9E39A" if sign > 0 else "#FFA79B"
        board.text("+" if sign > 0 else "−", (x - 62, y - 3), 44, colour, True, "centre")
        board.panel(Box.around((x, y), 86, 86), None, 14, colour, 3)
        if index < len(run):
            show_die(board, run[index], (x, y + 2), 76)
    board.line([(_along(-12), 452), (_along(0), 452)], "#FFA79B", 4)
    board.line([(_along(0), 452), (_along(36), 452)], CREAM, 4)
    for total in range(-10, 36, 5):
        board.line([(_along(total), 444), (_along(total), 460)], CREAM, 3 if total == 0 else 1.5)
        board.text(str(total).replace("-", "−"), (_along(total), 478), 18, CREAM, total == 0, "centre")
    for seat in range(len(now.play.names)):
        x, y = _along(gliding_points(pose, seat)), 418 - 24 * (seat % 4)
        board.line([(x, y), (x, 450)], CREAM, 1.5)
        board.put(art(token, seat), (x, y), 34)
    plates(board, Box(16, 510, box.w - 32, 80), pose, now.play.points)
