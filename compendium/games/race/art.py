"""Paints the card of news."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import PALE_GOLD, PAPER
from compendium.drawing.scenery import sketch
from compendium.geometry import Box


def draw_news(canvas: Canvas, box: Box, picture: str, line: str) -> None:
    """`picture` is SVG in a square of 100 units."""
    canvas.panel(box, PAPER, shadow=Shadow.RESTING)
    canvas.panel(Box(box.x + 10, box.y + 10, box.w - 20, 128), PALE_GOLD, 10)
    sketch(canvas, Box.around((box.cx, box.y + 74), 112, 112), (100, 100), picture)
    canvas.paragraph(line, Box(box.x + 8, box.y + 148, box.w - 16, box.h - 156), 20, align="centre")
