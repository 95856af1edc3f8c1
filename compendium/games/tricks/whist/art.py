"""A bound book that stands for a side's first six tricks, with a stud for each one taken."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import GOLD, INK, PAPER
from compendium.drawing.shapes import circle, rect, stroke
from compendium.games.tricks.whist.display import Book
from compendium.geometry import Box


def _book(width: int, tricks: int) -> Surface:
    body = (
        rect((4, 8, 94, 114), 7, "#1B2F55")
        + rect((10, 8, 85, 109), 4, PAPER, "#B9A47C", 0.8)
        + stroke("M16 113H91V14", "#CDBB94", 1)
        + rect((2, 2, 87, 108), 7, "#2C4F8F", "#14223E", 1.4)
        + rect((2, 2, 14, 108), 6, "#1F3868")
        + stroke("M4 20H15M4 25H15M4 87H15M4 92H15", GOLD, 1.6)
        + rect((22, 10, 60, 92), 4, "", GOLD, 1.5)
    )
    for index in range(6):
        x, y = 39 + 26 * (index % 2), 29 + 27 * (index // 2)
        body += (
            circle(x, y, 9.5, GOLD, INK, 1) if index < tricks else circle(x, y, 9, "#1B2F55", "#7F98C6", 1)
        )
    return svg(width, (100, 124), body)


@paints(Book)
def paint_book(canvas: Canvas, box: Box, pose: Pose[Book]) -> None:
    canvas.put(art(_book, pose.now.tricks), box.centre, box.w, shadow=Shadow.RESTING)
