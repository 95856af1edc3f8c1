"""A maple shelf with a hollow for each die that is set aside."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.materials import slab
from compendium.drawing.palette import CREAM, INK
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(slab, box.w / box.h, "#E3BE86", 0.045, 3), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.text(pose.now["title"], (box.cx, box.y + 21), 18, INK, True, "centre", box.w - 24)
    for slot in pose.now["slots"]:
        hollow = Box.around(slot.centre, 54, 56)
        canvas.panel(hollow.moved(0, 1.5), CREAM, 12)
        canvas.panel(hollow, "#B88E56", 12, "#94693A", 1.5)
