"""A big red button with a word on it, which slides to wherever it is wanted."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import MAPLE, RED, SHADOW, WHITE, mix
from compendium.drawing.shapes import circle, radial, stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def _button(width: int) -> Surface:
    definition, dome = radial((40, 32), 52, (0, mix(RED, "#FF7A5C", 0.5)), (1, RED))
    base = circle(50, 52, 47, mix(MAPLE, SHADOW, 0.4)) + circle(50, 48, 47, MAPLE)
    cap = circle(50, 50, 40, mix(RED, SHADOW, 0.45)) + circle(50, 45, 39, dome)
    return svg(width, (100, 100), definition + base + cap + stroke("M23 29Q31 15 47 13", WHITE, 3.5, 0.45))


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    size, ends = pose.now["size"], zip(pose.before["at"], pose.now["at"], strict=True)
    x, y = (start + (end - start) * (1 - (1 - pose.progress) ** 3) for start, end in ends)
    canvas.put(art(_button), (x, y), size, shadow=Shadow.RAISED)
    canvas.text(pose.now["words"], (x, y - size * 0.05), size * 0.25, WHITE, True, "centre", size * 0.7)
