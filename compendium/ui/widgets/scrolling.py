"""An area that scrolls up and down."""

from collections.abc import Callable

from compendium.geometry import Box, Point
from compendium.ui.art import palette
from compendium.ui.controls import Controls, Scroll
from compendium.ui.widgets.buttons import focus_ring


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
