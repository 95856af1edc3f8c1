"""The marks that say "here": gold frames, and the hint's bulb and arrows."""

from math import atan2, degrees, dist

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import path, polar, stroke, through
from compendium.geometry import Box, Point
from compendium.sitting.ways import Way
from compendium.ui.parts.brush import Brush
from compendium.ui.widgets.buttons import draw_icon, focus_ring

_SHAFT, _HEAD, _BESIDE = 9, 22, 24


def bulb(canvas: Canvas, at: Point) -> None:
    canvas.panel(Box.around(at, 32, 32), palette.LAST_MOVE, 16, palette.LAST_ARROW, 2, Shadow.RESTING)
    draw_icon(canvas, "hint", at, 21, palette.LAST_ARROW)


def _arrow(width: int, way: Way, size: Point, fill: str, edge: str) -> Surface:
    *_, (x0, y0), (x, y) = way
    heading = degrees(atan2(x - x0, y0 - y))
    back = min(_HEAD, dist((x0, y0), (x, y)) - 1)
    neck = tuple(end + step for end, step in zip((x, y), polar(-back, heading), strict=True))
    corners = [polar(_HEAD * 1.2, heading + side) for side in (148, -148)]
    head = through([(x, y), *((x + dx, y + dy) for dx, dy in corners)]) + "Z"
    shaft = through([*way[:-1], (neck[0], neck[1])])
    layers = (
        stroke(shaft, colour, _SHAFT + rim) + path(head, colour, colour, 2 + rim)
        for colour, rim in ((edge, 5), (fill, 0))
    )
    return svg(width, size, "".join(layers))


def draw_arrow(canvas: Canvas, way: Way, fill: str, edge: str) -> None:
    box = Box.spanning(way).inset(-1.5 * _HEAD)
    within = tuple((round(x - box.x, 1), round(y - box.y, 1)) for x, y in way)
    canvas.put(art(_arrow, within, (box.w, box.h), fill, edge), box.centre, box.w, shadow=Shadow.CONTACT)


def draw_ways(brush: Brush) -> None:
    for way in brush.marks.regretted_ways:
        draw_arrow(brush.canvas, way, palette.REGRET, palette.INK)
    for way in brush.marks.hinted_ways:
        draw_arrow(brush.canvas, way, palette.LAST_MOVE, palette.LAST_ARROW)
    if brush.marks.hinted_ways:
        x, y = brush.marks.hinted_ways[0][0]
        bulb(brush.canvas, (x - _BESIDE, y - _BESIDE))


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
