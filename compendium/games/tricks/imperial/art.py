"""A wooden rack: six round counters, and under them a long crowned plaque for each imperial."""

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, INK, MAPLE, RED
from compendium.drawing.shapes import circle, path, placed, rect
from compendium.games.tricks.imperial.display import Rack
from compendium.geometry import Box

_CROWN = "M-10 6L-12 -6L-5 -1L0 -9L5 -1L12 -6L10 6Z"


def _rack(width: int, seat: int, counters: int, imperials: int, target: int) -> Surface:
    body = rect((1, 5, 236, 94), 12, "#94693A") + rect((1, 1, 236, 93), 12, MAPLE, "#F8E4BC", 1.4)
    for index in range(6):
        x = 26.5 + 37 * index
        body += circle(x, 27, 16.5, "#B88E56")
        if index < counters:
            body += circle(x, 26, 16, seat_colour(seat), CARD, 2) + circle(x, 26, 9, "", CARD, 1.2, 0.7)
    long = 222 / target
    for index in range(target):
        box, won = (10 + long * index, 52, long - 4, 33), index < imperials
        body += rect(box, 7, GOLD, INK, 1.2) if won else rect(box, 7, "#B88E56")
        body += placed(
            path(_CROWN, RED if won else MAPLE, INK if won else ""), 8 + long * (index + 0.5), 70, 1.15
        )
    return svg(width, (238, 100), body)


@paints(Rack)
def paint_counter_rack(canvas: Canvas, box: Box, pose: Pose[Rack]) -> None:
    state = pose.now.seat, pose.now.counters, pose.now.imperials, pose.now.target
    canvas.put(art(_rack, *state), box.centre, box.w, shadow=Shadow.RESTING)
