"""Green baize in a wooden frame, and discs that turn over."""

from math import ceil, cos, pi, sin

from pygame import Surface

from compendium.drawing.attire import seat_colour, worn
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import felt, slab
from compendium.drawing.palette import (
    CREAM,
    GOLD,
    INK,
    LAST_ARROW,
    LAST_MOVE,
    LIGHT_SQUARE,
    SHADOW,
    WHITE,
    mix,
)
from compendium.drawing.shapes import circle, ellipse, linear, placed, rect, squashed, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.boards.art import lay_board, letter_edges
from compendium.games.boards.reversi.display import RIPPLE, SQUARE, TURNING, Baize, Balance, Disc, Spares
from compendium.geometry import Box

_FACES = ("#26242A", "#F7F2E6")
_LINES = "#123A26"
_STAGES = 12


def _disc(width: int, seat: int, stage: int = _STAGES) -> Surface:
    """So many stages of the way to lying with this seat's side up."""
    upright = cos(pi * stage / _STAGES)
    up = seat if upright <= 0 else 1 - seat
    colour, under = _FACES[up], _FACES[1 - up]
    light, top = linear((-30, -36), (30, 36), (0, mix(colour, WHITE, 0.24)), (1, mix(colour, SHADOW, 0.14)))
    face = (
        circle(0, 0, 45, top, mix(colour, SHADOW, 0.45), 1.2)
        + circle(0, 0, 37, "", mix(colour, "#8A8478", 0.45), 1.4)
        + shape_svg(up, 0, 0, 12, mix(seat_colour(up), WHITE, 0 if up else 0.25))
    )
    flat, side = max(0.06, abs(upright)), 5 + 7 * sin(pi * stage / _STAGES)
    rim = ellipse(0, side, 45, 45 * flat, mix(under, SHADOW, 0.2))
    rim += ellipse(0, side / 2, 45, 45 * flat, mix(colour, SHADOW, 0.3))
    return svg(width, (100, 100), light + placed(rim + squashed(face, 1, flat), 50, 50 - side / 2, 1.04))


@carves(Disc)
def disc(width: int, seat: int, look: Disc) -> Surface:
    return _disc(width, seat)


def _cloth(width: int) -> Surface:
    sheet = felt(width, 1, "#4FA874" if worn().bold else "#2F8552")
    lines = "".join(f"M{line * 70} 0V560M0 {line * 70}H560" for line in range(1, 8))
    studs = "".join(circle(x, y, 5, _LINES) for x in (140, 420) for y in (140, 420))
    sheet.blit(svg(width, (560, 560), stroke(lines, _LINES, 2) + studs))
    return sheet


@paints(Baize)
def paint_baize(canvas: Canvas, box: Box, pose: Pose[Baize]) -> None:
    baize = pose.now
    lay_board(canvas, box, "#7A4728")
    canvas.panel(box.inset(-4), _LINES, 1, LIGHT_SQUARE, 2)
    canvas.put(art(_cloth), box.centre, box.w)
    letter_edges(canvas, box, 8, False, CREAM, ranks_down=True)
    if baize.last:
        canvas.panel(Box.around(baize.last, SQUARE - 2, SQUARE - 2), LAST_MOVE, 2)
    for (x, y), seat in baize.discs.items():
        share = 1.0
        if (x, y) in baize.turned and pose.before.discs.get((x, y)) == 1 - seat:
            share = min(1, max(0, pose.progress * baize.ripple - RIPPLE * (baize.turned[x, y] - 1)) / TURNING)
        picture = art(_disc, seat, ceil(share * _STAGES))
        canvas.put(picture, (x, y - 14 * sin(pi * share)), SQUARE * Disc.width, shadow=Shadow.RESTING)
        if (x, y) in baize.turned and pose.progress == 1:
            canvas.disc((x + 25, y - 25), 6, LAST_MOVE, LAST_ARROW, 1.5)


def _slot(canvas: Canvas, box: Box, groove: Box) -> None:
    canvas.put(art(slab, box.w / box.h, "#7A4728", 0.19, 5), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.panel(groove.inset(-3).moved(0, 1.5), "#B4825A", 11)
    canvas.panel(groove.inset(-3), "#4A2812", 11)


@paints(Balance)
def paint_balance(canvas: Canvas, box: Box, pose: Pose[Balance]) -> None:
    bar = box.inset(22, 84)
    _slot(canvas, box, bar)
    white = bar.h * pose.tween(lambda count: count.white / (count.black + count.white))
    canvas.panel(bar, _FACES[0], 8, "#6C6872")
    with canvas.clipped(Box(bar.x - 2, bar.y - 2, bar.w + 4, white + 2)):
        canvas.panel(bar, _FACES[1], 8)
    canvas.panel(Box.around(bar.centre, bar.w + 20, 6), GOLD, 3, INK, 1.2)
    for seat, count, y in ((0, pose.now.black, box.bottom - 44), (1, pose.now.white, box.y + 42)):
        canvas.disc((box.cx, y), 30, _FACES[seat], mix(seat_colour(seat), WHITE, 0.25), 4)
        canvas.text(str(count), (box.cx, y), 28, _FACES[1 - seat], True, "centre")


def _on_edge(width: int, count: int, height: float) -> Surface:
    pitch = height / 63
    tops = (height - (index + 1) * pitch for index in range(count))
    body = "".join(
        rect((0, y + 0.6, 58, pitch - 0.6), 2.5, "#141318")
        + rect((0, y + 0.6, 58, pitch / 2 - 0.3), 2, _FACES[1])
        for y in tops
    )
    light, gloss = linear((0, 0), (58, 0), (0, SHADOW, 0.35), (0.3, WHITE, 0.18), (1, SHADOW, 0.5))
    return svg(
        width, (58, height), light + body + rect((0, height - count * pitch, 58, count * pitch), 2, gloss)
    )


@paints(Spares)
def paint_spares(canvas: Canvas, box: Box, pose: Pose[Spares]) -> None:
    groove = Box(box.x + 13, box.y + 94, 58, box.h - 114)
    _slot(canvas, box, groove)
    canvas.disc((box.cx, box.y + 46), 34, "#4A2812", "#B4825A", 1.5)
    canvas.put(art(_on_edge, pose.now.count, groove.h), groove.centre, groove.w)
