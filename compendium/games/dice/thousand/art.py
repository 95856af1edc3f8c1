"""Paints the pictures of Thousand."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PALE_GOLD, PAPER, PEN, RED, SOFT_INK
from compendium.drawing.scenery import GRASS, backdrop, show_die, sketch, stand
from compendium.drawing.shapes import ellipse, path, stroke
from compendium.games.dice.art.seats import gliding_points, lanes
from compendium.games.dice.thousand.display import Archery, ColumnSum
from compendium.geometry import Box

_FAR = 1250
_GOAL = 1000
_CELL = 58


@paints(Archery)
def paint_archery(canvas: Canvas, box: Box, pose: Pose[Archery]) -> None:
    field = backdrop(canvas, Box(box.x, box.y + 342, box.w, box.h - 342), "#CDE9B0", GRASS)
    start = 150
    length = box.w - 164
    goal = start + length * _GOAL / _FAR
    rings = "".join(
        ellipse(30, 110, 29 - 7 * i, 108 - 26 * i, c, INK, 1) for i, c in enumerate((CARD, PEN, RED, GOLD))
    )
    sketch(field, Box.around((goal, 146), 60, 220), (60, 220), rings)
    field.text(str(_GOAL), (goal, 20), 26, INK, True, "centre")
    for seat, lane in lanes(field, Box(8, 16, box.w - 16, 242), pose, 70, pose.now.play.points):
        tip = start + max(14, length * min(_FAR, gliding_points(pose, seat)) / _FAR)
        field.line([(start - 4, lane.cy), (tip - 8, lane.cy)], seat_colour(seat), 6)
        head = path("M1 1L25 12L1 23L6 12Z", seat_colour(seat), INK, 1.4)
        sketch(field, Box(tip - 26, lane.cy - 12, 26, 24), (26, 24), head)


@paints(ColumnSum)
def paint_column_sum(canvas: Canvas, box: Box, pose: Pose[ColumnSum]) -> None:
    now = pose.now
    squares = "".join(stroke(f"M{x} 4V{box.h - 4}", "#C5DCEE", 1) for x in range(24, int(box.w), 29))
    squares += "".join(stroke(f"M4 {y}H{box.w - 4}", "#C5DCEE", 1) for y in range(19, int(box.h), 29))
    page = backdrop(canvas, box, CARD, CARD, squares + stroke(f"M169 4V{box.h - 4}", "#E9928C", 2))
    stand(page, now.seat, (86, 250), 190)
    page.text(pose.say(now.name), (86, 284), 22, INK, True, "centre", 150)
    places = [285 + (_CELL + 14) * column for column in range(3)]
    for x, unit in zip(places, (100, 10, 1), strict=True):
        page.text(f"×{unit}", (x, 28), 20, SOFT_INK, True, "centre")
    for row in range(3):
        y = 80 + (_CELL + 6) * row
        current = now.writing and row == len(now.numbers)
        digits = now.placed if current else []
        if row < len(now.numbers):
            digits = [int(digit) for digit in str(now.numbers[row])]
        if row:
            page.text("+", (213, y), 40, PEN, True, "centre")
        for column, x in enumerate(places):
            if column >= len(digits):
                lit = current and column == len(digits)
                page.panel(
                    Box.around((x, y), _CELL, _CELL),
                    PALE_GOLD if current else PAPER,
                    12,
                    GOLD if lit else HAIRLINE,
                    4 if lit else 2,
                )
            elif current:
                show_die(page, digits[column], (x, y), _CELL + 4)
            else:
                page.text(str(digits[column]), (x, y), 50, PEN, True, "centre")
    page.line([(192, 250), (470, 250)], INK, 4)
    for column, digit in enumerate(reversed(str(now.total))):
        page.text(digit, (places[2] - (_CELL + 14) * column, 287), 54, INK, True, "centre")
