"""A bar of ten steps that shows the strength of a flick."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import GOLD, INK, PAPER, RED, SAND, SOFT_INK, mix
from compendium.geometry import Box


def draw_meter(canvas: Canvas, box: Box, strength: int) -> None:
    canvas.panel(box, PAPER, 14)
    for step, column in enumerate(box.inset(12, 8).columns(10, 4), 1):
        height = column.h * (0.4 + 0.06 * step)
        fill = mix(GOLD, RED, step / 16) if step <= strength else SAND
        bar = Box(column.x, column.bottom - height, column.w, height)
        chosen = step == strength
        canvas.panel(bar, fill, 6, INK if chosen else None, 3)
        ink = INK if step <= strength else SOFT_INK
        canvas.text(str(step), (bar.cx, bar.bottom - 14), 21 if chosen else 16, ink, chosen, "centre")
