"""A thin oval stitched on the felt, where cards are played."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import art, svg
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_ring, box.w, box.h), box.centre, box.w)


def _ring(width: int, w: float, h: float) -> Surface:
    ovals = "".join(
        f'<ellipse cx="{w / 2}" cy="{h / 2}" rx="{w / 2 - inset}" ry="{h / 2 - inset}" fill="none" '
        f'stroke="#E9D9A0" stroke-opacity="{opacity}" stroke-width="1.3"/>'
        for inset, opacity in ((1, 0.42), (7, 0.24))
    )
    return svg(width, (w, h), ovals)
