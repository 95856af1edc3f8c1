"""An upturned dice cup. It rattles at each throw, and is tipped aside once its dice are seen."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.dice import cup
from compendium.drawing.kit import Shadow, art
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    tipped = pose.between(pose.before["aside"], pose.now["aside"])
    rattle = (pose.now["shakes"] > pose.before["shakes"]) * 9 * sin(6 * pi * pose.progress)
    # In steps of three degrees, a few pictures serve the whole movement.
    angle = 3 * round((rattle - 15 * tipped) / 3)
    centre = (box.cx + rattle, box.cy - box.h * 0.03 * tipped)
    canvas.put(art(cup), centre, box.fit(0.9).w * 0.94, angle, Shadow.RAISED)
