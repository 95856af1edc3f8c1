"""A half-moon gaming table, with its straight side to the banker."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import GOLD
from compendium.drawing.scenery import DARK_WOOD, WOOD, sketch
from compendium.drawing.shapes import path, stroke
from compendium.games.cards.baccarat.display import HalfMoon
from compendium.geometry import Box


@paints(HalfMoon)
def paint_half_moon(canvas: Canvas, box: Box, pose: Pose[HalfMoon]) -> None:
    w, h = box.w, box.h
    edge = f"M12 12H{w - 12}V{h * 0.4}C{w - 12} {h * 1.18} 12 {h * 1.18} 12 {h * 0.4}Z"
    sketch(
        canvas,
        box,
        (w, h),
        path(edge, "#1B6B5A", DARK_WOOD, 20)
        + stroke(edge, WOOD, 12)
        + stroke(f"M{w * 0.28} {h * 0.3}Q{w / 2} {h * 0.54} {w * 0.72} {h * 0.3}", GOLD, 2, 0.5),
    )
