"""The wooden frame with its round windows, and the discs that fall behind them."""

from math import pi, sin

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import cut, slab
from compendium.drawing.palette import CREAM, GOLD, INK, LAST_ARROW, LAST_MOVE, SHADOW, WHITE, mix
from compendium.drawing.scenery import sketch
from compendium.drawing.shapes import circle, dashed, linear, path, placed, star
from compendium.games.boards.four_in_a_row.display import (
    CELL,
    FIRST_LANDING,
    HELD_AT,
    WINDOWS,
    Chute,
    Disc,
    Stand,
)
from compendium.geometry import Box, Point

_COLOURS = ("#D2372A", "#F7CB2E")
_WINDOW = 0.41 * CELL
_MARGIN = 12
_FACE = WINDOWS.inset(-_MARGIN)


@carves(Disc)
def disc(width: int, seat: int, look: Disc) -> Surface:
    """Red bears a ring and yellow a star."""
    colour = _COLOURS[seat]
    pale, deep = mix(colour, WHITE, 0.45), mix(colour, "#4A1600", 0.55)
    light, top = linear((18, 10), (82, 92), (0, mix(colour, WHITE, 0.22)), (1, mix(colour, deep, 0.3)))
    body = (
        circle(50, 50, 48.5, top, deep, 1.6)
        + dashed(circle(50, 50, 40, "", deep, 2.4, 0.3), 0.1, 6.2)
        + circle(50, 51.4, 33, "", pale, 1.8)
        + circle(50, 50, 33, mix(colour, deep, 0.1), deep, 1.5)
    )
    if seat:
        sign = placed(path(star(5, 24, 10.5), "#7A4608", "#7A4608", 2.5), 50, 51)
    else:
        sign = circle(50, 51.5, 17, "", deep, 8) + circle(50, 50, 17, "", CREAM, 7.5)
    return svg(width, (100, 100), light + body + sign)


@paints(Chute)
def paint_chute(canvas: Canvas, box: Box, pose: Pose[Chute]) -> None:
    sketch(canvas, box, (40, 40), path("M13 3H27V18H37L20 37L3 18H13Z", GOLD, INK, 2))


def _face(width: int) -> Surface:
    """The front of the frame, with a bevel round each window."""
    centres = [
        (_MARGIN + x + CELL / 2, _MARGIN + y + CELL / 2)
        for x in range(0, int(WINDOWS.w), CELL)
        for y in range(0, int(WINDOWS.h), CELL)
    ]
    sheet, view = slab(width, _FACE.w / _FACE.h, "#D7A868", 0.02, seed=11), (_FACE.w, _FACE.h)
    bevels = "".join(
        circle(x + 0.8, y + 1.6, _WINDOW + 3.4, "#F6DDAE") + circle(x, y - 0.4, _WINDOW + 3, "#7C4C22")
        for x, y in centres
    )
    sheet.blit(svg(width, view, bevels))
    # The holes are wound against the outline, and so are left out of it.
    arc = f"a{_WINDOW} {_WINDOW} 0 1 0"
    holes = "".join(f"M{x - _WINDOW} {y}{arc} {2 * _WINDOW} 0{arc} {-2 * _WINDOW} 0Z" for x, y in centres)
    cut(sheet, view, f"M0 0H{_FACE.w}V{_FACE.h}H0Z{holes}")
    shade = "".join(
        f'<path d="M{x - _WINDOW + 1.5} {y + 4}A{_WINDOW - 1.5} {_WINDOW - 1.5} 0 0 1 {x + _WINDOW * 0.7} '
        f'{y - _WINDOW * 0.66}" fill="none" stroke="{SHADOW}" stroke-width="4" opacity="0.25"/>'
        for x, y in centres
    )
    sheet.blit(svg(width, view, shade))
    return sheet


def _posts(canvas: Canvas) -> None:
    """The two uprights, and the foot with the columns' numbers."""
    for x in (_FACE.x - 6, _FACE.right + 6):
        post = Box.around((x, _FACE.cy + 6), 26, _FACE.h + 32)
        canvas.put(art(slab, post.w / post.h, "#7A4728", 0.4, 2), post.centre, post.w, shadow=Shadow.RESTING)
    foot = Box(_FACE.x - 30, _FACE.bottom - 6, _FACE.w + 60, 42)
    canvas.put(art(slab, foot.w / foot.h, "#7A4728", 0.02, 7), foot.centre, foot.w, shadow=Shadow.RAISED)
    for number, column in enumerate(WINDOWS.columns(round(WINDOWS.w / CELL)), 1):
        canvas.text(str(number), (column.cx, foot.cy - 3), 21, CREAM, True, "centre")


def _falling(end: Point, progress: float) -> Point:
    """It gathers speed, and bounces twice."""
    x, y = end
    if progress < FIRST_LANDING:
        return x, HELD_AT + (y - HELD_AT) * (progress / FIRST_LANDING) ** 2
    since = (progress - FIRST_LANDING) / (1 - FIRST_LANDING)
    return x, y - 0.1 * (y - HELD_AT) * (1 - since) ** 2 * abs(sin(2 * pi * since))


@paints(Stand)
def paint_stand(canvas: Canvas, box: Box, pose: Pose[Stand]) -> None:
    stand = pose.now
    canvas.panel(_FACE.inset(4), "#17323D", 12, shadow=Shadow.HEAVY)
    for centre, seat in stand.discs.items():
        at = centre if centre in pose.before.discs else _falling(centre, pose.progress)
        canvas.put(art(disc, seat, Disc()), at, CELL * Disc.width)
    canvas.put(art(_face), _FACE.centre, _FACE.w)
    _posts(canvas)
    if pose.progress < 1:
        return
    for centre in stand.discs if stand.winning else ():
        if centre in stand.winning:
            canvas.disc(centre, _WINDOW + 8, None, INK, 11)
            canvas.disc(centre, _WINDOW + 6, None, WHITE, 7)
        else:
            canvas.disc(centre, _WINDOW, SHADOW, opacity=0.3)
    if stand.last and not stand.winning:
        canvas.disc(stand.last, _WINDOW + 7, None, LAST_ARROW, 8)
        canvas.disc(stand.last, _WINDOW + 5.5, None, LAST_MOVE, 5)
