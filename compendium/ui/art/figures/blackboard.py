"""A blackboard with a few sums in chalk. The last line is the one in hand."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, GOLD
from compendium.drawing.scenery import WOOD
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.panel(box, "#25382F", 12, WOOD, 12, Shadow.RAISED)
    canvas.panel(Box(box.right - 90, box.bottom - 21, 46, 9), CARD, 3)
    lines = pose.now["lines"]
    if not lines:
        canvas.text("?", box.centre, 150, "#5C7468", True, "centre")
        return
    rows = Box.around(box.centre, box.w - 48, min(box.h - 50, 70 * len(lines))).rows(len(lines))
    for line, row in zip(lines, rows, strict=True):
        canvas.text(line, row.centre, 36, GOLD if row == rows[-1] else CARD, True, "centre", row.w)
