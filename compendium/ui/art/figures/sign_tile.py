"""A tile to press: a die, or a sign of arithmetic with what it would make."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import FIELD_EDGE, GOLD, INK, SAND
from compendium.drawing.scenery import show_die
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    # A dash stands in for the minus, which is too slight at this size.
    now, sign = pose.now, pose.now.get("sign", "").replace("−", "–")
    canvas.panel(box, GOLD if now["on"] else SAND, 16, INK, 1.5, Shadow.RESTING)
    if "face" in now:
        show_die(canvas, now["face"], box.centre, box.w * 0.86)
    elif now.get("result") is None:
        canvas.text(sign, box.at(0.5, 0.47), 50, INK if now["on"] else FIELD_EDGE, True, "centre")
    else:
        canvas.text(sign, box.at(0.5, 0.28), 50, INK, True, "centre")
        canvas.text(f"= {now['result']}".replace("-", "−"), box.at(0.5, 0.74), 26, INK, True, "centre")
