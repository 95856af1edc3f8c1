"""A blackboard with the sum that is being built."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CREAM, GOLD
from compendium.drawing.scenery import WOOD
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    canvas.panel(box, "#24443A", 10, WOOD, 7, Shadow.RESTING)
    text = f"{now['terms']} = {now['result']}".replace("-", "−") if now["terms"] else "? + ? − ?"
    canvas.text(
        text,
        box.at(0.5, 0.48),
        50,
        GOLD if now["open"] else CREAM if now["terms"] else "#7E9A90",
        True,
        "centre",
    )
