"""An area that scrolls up and down."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from compendium.drawing import palette
from compendium.geometry import Box, Point
from compendium.ui.controls import Controls
from compendium.ui.targets import Scroll
from compendium.ui.widgets.buttons import focus_ring

T = TypeVar("T")


def scrolling(
    ui: Controls, name: str, box: Box, draw: Callable[[float], float], *, reading: bool = False
) -> None:
    """`draw` is given the top of the content and returns its height. The bar stands right of `box`.

    An area for `reading` takes the focus itself, so that the arrow keys scroll it.
    """
    scroll = ui.scrolls.setdefault(name, Scroll(box))
    scroll.box = box
    scroll.move_to(scroll.offset)
    ui.inside = scroll
    with ui.canvas.clipped(box):
        scroll.content = draw(box.y - scroll.offset)
    ui.inside = None
    if scroll.content <= box.h + 1:
        return
    ui.showing.append(scroll)
    track = Box(box.right + 2, box.y + 6, 8, box.h - 12)
    length = max(44, track.h * box.h / scroll.content)
    travel, hidden = track.h - length, scroll.content - box.h

    def drag(pointer: Point) -> None:
        scroll.move_to((pointer[1] - track.y - length / 2) / travel * hidden)

    touch = ui.add(name, track.inset(-5, 0), lambda: None, focusable=reading, drag=drag)
    thumb = Box(track.x, track.y + travel * min(1, scroll.offset / hidden), track.w, length)
    ui.canvas.panel(track, palette.HAIRLINE, 4, opacity=0.5)
    ui.canvas.panel(thumb, palette.CHOSEN if touch.hovered or touch.pressed else palette.FIELD_EDGE, 4)
    if touch.focused:
        focus_ring(ui.canvas, thumb, 4)


def scrolling_rows(
    ui: Controls,
    name: str,
    box: Box,
    items: Sequence[T],
    pitch: float,
    draw: Callable[[Box, T], object],
    *,
    reading: bool = False,
) -> None:
    """A list of which only the rows in view are drawn, and one more either way for the keyboard to reach."""

    def draw_rows(top: float) -> float:
        first = max(0, int((box.y - top) // pitch) - 1)
        for index in range(first, min(len(items), first + int(box.h // pitch) + 4)):
            draw(Box(box.x, top + index * pitch, box.w, pitch), items[index])
        return len(items) * pitch

    scroll = ui.scrolls.setdefault(name, Scroll(box))
    scroll.content = len(items) * pitch
    scrolling(ui, name, box, draw_rows, reading=reading)
