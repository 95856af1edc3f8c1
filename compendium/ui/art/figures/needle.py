"""A scale from 3 to 18 with 13, 14 and 15 marked, and a needle at the total."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PAPER, RED, SOFT_INK
from compendium.drawing.scenery import BRASS, badge, sketch
from compendium.drawing.shapes import path, placed, polar, through
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import tween

_RADIUS = 226


def _angle(total: float) -> float:
    return (total - 10.5) * 180 / 16


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    wedges = ""
    for total in range(3, 19):
        left, right = (polar(_RADIUS, _angle(total + side)) for side in (-0.5, 0.5))
        wedges += path(
            through([(0, 0), left, right]) + "Z", GOLD if 13 <= total <= 15 else PAPER, HAIRLINE, 1.5
        )
    rim = path("M-234 8V0A234 234 0 0 1 234 0V8Z", BRASS, INK, 2)
    sketch(canvas, box, (box.w, box.h), placed(rim + wedges, box.w / 2, box.h - 12))
    dial = canvas.shifted(box.cx, box.bottom - 12)
    for total in range(3, 19):
        scores = 13 <= total <= 15
        dial.text(
            str(total),
            polar(_RADIUS - 26, _angle(total)),
            28 if scores else 21,
            INK if scores else SOFT_INK,
            True,
            "centre",
        )
    dial.line([(0, 0), polar(_RADIUS - 50, _angle(max(2.6, tween(pose, "total"))))], RED, 7)
    badge(dial, pose.now["total"] or "?", (0, -8), 30, GOLD if 13 <= pose.now["total"] <= 15 else CARD)
