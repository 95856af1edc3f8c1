"""A page of a squared exercise book, with three numbers to add up in columns."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PALE_GOLD, PAPER, PEN, SOFT_INK
from compendium.drawing.scenery import backdrop, show_die, stand
from compendium.drawing.shapes import stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_CELL = 58


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    squares = "".join(stroke(f"M{x} 4V{box.h - 4}", "#C5DCEE", 1) for x in range(24, int(box.w), 29))
    squares += "".join(stroke(f"M4 {y}H{box.w - 4}", "#C5DCEE", 1) for y in range(19, int(box.h), 29))
    page = backdrop(canvas, box, CARD, CARD, squares + stroke(f"M169 4V{box.h - 4}", "#E9928C", 2))
    stand(page, now["seat"], (86, 250), 190)
    page.text(now["name"], (86, 284), 22, INK, True, "centre", 150)
    places = [285 + (_CELL + 14) * column for column in range(3)]
    for x, unit in zip(places, (100, 10, 1), strict=True):
        page.text(f"×{unit}", (x, 28), 20, SOFT_INK, True, "centre")
    for row in range(3):
        y, current = 80 + (_CELL + 6) * row, now["writing"] and row == len(now["numbers"])
        digits = (
            [*map(int, str(now["numbers"][row]))] if row < len(now["numbers"]) else now["placed"] * current
        )
        page.text("+" * bool(row), (213, y), 40, PEN, True, "centre")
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
    for column, digit in enumerate(reversed(str(now["total"]))):
        page.text(digit, (places[2] - (_CELL + 14) * column, 287), 54, INK, True, "centre")
