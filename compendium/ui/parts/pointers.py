"""The marks that say "here": gold frames, and the hint's bulb."""

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.geometry import Box, Point
from compendium.ui.parts.brush import Brush
from compendium.ui.widgets.buttons import draw_icon, focus_ring


def bulb(canvas: Canvas, at: Point) -> None:
    canvas.panel(Box.around(at, 32, 32), palette.LAST_MOVE, 16, palette.LAST_ARROW, 2, Shadow.RESTING)
    draw_icon(canvas, "hint", at, 21, palette.LAST_ARROW)


def _arrowhead(width: int) -> Surface:
    style = f'fill="{palette.WHITE}" stroke="{palette.INK}" stroke-width="3" stroke-linejoin="round"'
    return svg(width, (32, 26), f'<path d="M3 3H29L16 23Z" {style}/>')


def area_spot(brush: Brush, spot: str, box: Box, radius: float, framed: bool = True) -> None:
    """A box that is a spot, in a gold frame while it is on offer."""
    touch = brush.spot(spot, box)
    if touch.focused:
        focus_ring(brush.canvas, box, radius)
        # Among gold frames the ring alone is lost.
        brush.canvas.put(art(_arrowhead), (box.cx, box.y - 12), 40, shadow=Shadow.CONTACT)
    elif framed and brush.marks.frames(spot):
        brush.canvas.panel(box.inset(-4), None, radius + 4, palette.GOLD, 5 if touch.hovered else 3)
    if framed and spot in brush.marks.hinted:
        bulb(brush.canvas, (box.right - 6, box.y + 6))
