"""A strip of toy forest."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import path, placed, rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose

_PITCH = 88


def _pine(width: int) -> Surface:
    tier = path("M0 0L40 46Q0 56 -40 46Z", "#3F8A4E", "#1D4A2A", 2.5) + path(
        "M0 3L36 45Q18 50 4 50Z", "#2E6E3E"
    )
    tiers = "".join(placed(tier, 50, y, scale) for y, scale in ((50, 1.15), (26, 0.92), (4, 0.66)))
    return svg(width, (100, 130), rect((42, 100, 16, 27), 4, "#8A5A30", "#4A2C14", 2.5) + tiers)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    for index in range(int(box.h // _PITCH)):
        at = (box.cx + (18 if index % 2 else -18), box.y + (index + 0.55) * _PITCH)
        canvas.put(art(_pine), at, 74, shadow=Shadow.RESTING)
