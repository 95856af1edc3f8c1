"""A dewy web with its spider, and threads across the felt."""

from functools import cache
from itertools import pairwise

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK
from compendium.drawing.scenery import PALE_SKY, sketch
from compendium.drawing.shapes import circle, ellipse, mirrored, path, placed, polar, stroke, through
from compendium.games.patience.spider.display import Gossamer, Web
from compendium.geometry import Box, Point

_FUR, _LEG = "#4A2F52", "#24152B"
_RINGS = (0.2, 0.33, 0.46, 0.59, 0.72, 0.85, 0.98)


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _threads(hub: Point, ends: list[Point], opacity: float) -> str:
    """Spokes from the hub, and between them threads that sag towards it, some with a drop of dew."""
    body = "".join(stroke(through([hub, end]), CREAM, 1.4, opacity) for end in ends)
    for ring, share in enumerate(_RINGS):
        for span, (a, b) in enumerate(pairwise(_towards(hub, end, share) for end in ends)):
            middle = _towards(a, b, 0.5)
            x, y = _towards(middle, hub, 0.16)
            body += stroke(f"M{a[0]:.1f} {a[1]:.1f}Q{x:.1f} {y:.1f} {b[0]:.1f} {b[1]:.1f}", CREAM, 1, opacity)
            if ring and (2 * ring + 3 * span) % 5 < 2:
                body += _dew(_towards(middle, hub, 0.08), 2.2 + (ring + span) % 3 * 0.7, opacity)
    return body


def _dew(at: Point, radius: float, opacity: float) -> str:
    x, y = at[0], at[1] + radius / 2
    glint = circle(x - radius / 3, y - radius / 3, radius / 3, CARD, opacity=min(1, 1.6 * opacity))
    return circle(x, y, radius, "#8FD3E8", PALE_SKY, 0.7, min(1, 1.3 * opacity)) + glint


@cache
def _web(size: Point, corners: tuple[Point, ...]) -> str:
    return _threads((size[0] / 2, size[1] / 2), [*corners, corners[0]], 0.7)


@cache
def _spider() -> str:
    """In a space of 100 by 100."""
    bends = ("Q26 -44 36 -24", "Q34 -28 45 -4", "Q36 -8 43 18", "Q30 8 32 36")
    legs = "".join(stroke(f"M8 {4 * n - 6}{bend}", CREAM, 5.6, 0.55) for n, bend in enumerate(bends))
    legs += "".join(stroke(f"M8 {4 * n - 6}{bend}", _LEG, 3.6) for n, bend in enumerate(bends))
    eye = circle(6, 12, 5, CARD, INK, 0.8) + circle(5, 13, 2.4, INK) + circle(4.2, 12, 0.8, CARD)
    body = (
        mirrored(legs)
        + ellipse(0, -14, 19, 22, _FUR, CREAM, 1)
        + path(
            "M0 -30C-5 -22 -11 -19 -10 -14Q-8 -8 -2 -12L-4 -5H4L2 -12Q8 -8 10 -14C11 -19 5 -22 0 -30Z", GOLD
        )
        + circle(0, 14, 14, _FUR, CREAM, 1)
        + mirrored(eye)
        + stroke("M-5 20Q0 25 5 20", CREAM, 1.4)
    )
    return placed(body, 50, 52)


@paints(Web)
def paint_web(canvas: Canvas, box: Box, pose: Pose[Web]) -> None:
    size, web = (box.w, box.h), pose.now
    sketch(canvas, box, size, _web(size, web.corners))
    at = box.centre
    if web.spun > pose.before.spun:
        # It runs out to the new corner, and back.
        x, y = web.corners[web.spun - 1]
        at = _towards(at, (box.x + x, box.y + y), 2.4 * pose.progress * (1 - pose.progress))
    width = 0.46 * min(size)
    sketch(canvas, Box.around(at, width, width), (100, 100), _spider())


@cache
def _corner_web() -> str:
    ends = [polar(400, angle) for angle in range(0, 91, 18)]
    return placed(_threads((0, 0), ends, 0.16), 1, 399)


@paints(Gossamer)
def paint_gossamer(canvas: Canvas, box: Box, pose: Pose[Gossamer]) -> None:
    sketch(canvas, Box(box.x + 6, box.bottom - 412, 400, 400), (400, 400), _corner_web())
