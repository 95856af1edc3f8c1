"""A tile to press: a die, or a sign of arithmetic with what it would make."""

from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.kit import Shadow
from compendium.ui.art.palette import FIELD_EDGE, GOLD, INK, SAND
from compendium.ui.art.stagecraft import show_die
from compendium.ui.canvas import Canvas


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
