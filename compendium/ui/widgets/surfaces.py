"""The felt, titles on wood, the dimming behind a dialog, and warnings."""

from collections.abc import Sequence

import pygame

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.materials import felt
from compendium.geometry import Box, Point
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import draw_icon


def lay_felt(canvas: Canvas, box: Box, kind: str, stitched: bool = False) -> None:
    canvas.put(art(felt, box.w / box.h, palette.FELTS[kind], 18 / box.w, stitched), box.centre, box.w)


def carved_title(canvas: Canvas, text: str, at: Point, size: float, width: float) -> None:
    canvas.text(text, (at[0] + 1, at[1] + 2), size, palette.SHADOW, True, width=width)
    canvas.text(text, at, size, palette.CREAM, True, width=width)


def dim(canvas: Canvas, box: Box) -> None:
    canvas.surface.fill((120, 112, 104), canvas.rect(box), special_flags=pygame.BLEND_RGB_MULT)


def draw_remark(ui: Controls, area: Box, text: str) -> None:
    """What a paper says while it has nothing else to show."""
    ui.canvas.beside(text, area.inset(20, 0), 21, palette.SOFT_INK, align="centre")


def draw_slips(ui: Controls, area: Box, texts: Sequence[str]) -> None:
    """One or two slips of paper, in the lower corners of an area."""
    canvas = ui.canvas.growing(1.3)
    for text, at_the_right in zip(texts, (False, True), strict=False):
        width = round(min(area.w / 2 - 110, canvas.measure(text, 16, True) + 52))
        height = 30 * canvas.growth**0.5
        slip = Box(
            area.right - width - 8 if at_the_right else area.x + 8, area.bottom - height - 4, width, height
        )
        canvas.panel(slip, palette.PAPER, 10, palette.LAST_ARROW, 1.5, Shadow.RESTING)
        draw_icon(canvas, "pencil", (slip.x + 20, slip.cy), 18, palette.LAST_ARROW)
        canvas.text(text, (slip.x + 38, slip.cy), 16, palette.LAST_ARROW, True, width=slip.w - 48)


def draw_warning(ui: Controls, area: Box, text: str) -> None:
    """A band across the top of an area, for as long as something is wrong."""
    lines = len(ui.canvas.wrap(text, 15, area.w - 84))
    band = Box(area.x + 10, area.y - 16, area.w - 20, 10 + 21 * ui.canvas.growth * min(lines, 4))
    ui.canvas.panel(band, palette.CARD, 10, palette.RED, 2, Shadow.RESTING)
    draw_icon(ui.canvas, "warning", (band.x + 22, band.cy), 22, palette.RED)
    ui.canvas.beside(text, Box(band.x + 44, band.y, band.w - 54, band.h), 15)
