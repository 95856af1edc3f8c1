"""Paints the Ludo board on maple, and what stands on it besides the horses."""

from dataclasses import replace

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab
from compendium.drawing.palette import CARD, GOLD, INK, MAPLE, SHADOW, WHITE, mix
from compendium.drawing.scenery import hurdle_svg
from compendium.drawing.shapes import (
    around,
    circle,
    dashed,
    ellipse,
    leaf,
    linear,
    mirrored,
    path,
    placed,
    rect,
    squashed,
    star,
    stroke,
    through,
)
from compendium.drawing.tokens import shape_svg
from compendium.games.race.ludo.display import Hurdle, Pennant
from compendium.games.race.ludo.display_cross import (
    Cross,
    Horse,
    LudoBoard,
    points_of,
    stalls_of,
    turned,
    yard_of,
)
from compendium.geometry import Box, Point

_MARGIN, _SIDE = 12, 5
_LINE, _UNUSED, _GRASS = "#5B4128", "#A8906C", "#B5C98A"
# Drawing units to a square.
_UNIT = 100
_ARROW = "M-24 -8H2V-21L27 0L2 21V8H-24Z"


def _at(point: Point) -> Point:
    return point[0] * _UNIT, point[1] * _UNIT


def _colour(owner: int | None) -> str:
    return _UNUSED if owner is None else seat_colour(owner)


def _yard(cross: Cross, quarter: int, owner: int | None, horses: int) -> str:
    colour, side = _colour(owner), (cross.arm - 1.35) * _UNIT
    fence = Box.around(_at(yard_of(cross, quarter)), side, side)
    body = rect(fence, side * 0.16, mix(colour, CARD, 0.5), colour, side * 0.022, 0.5 if owner is None else 1)
    body += rect(fence.inset(side * 0.04), side * 0.125, "", CARD, side * 0.008, 0.7)
    if owner is None:
        petals = around(path(leaf(side * 0.06, side * 0.26, side * 0.12), colour, opacity=0.55), 8)
        return body + placed(petals + circle(0, 0, side * 0.04, colour), *fence.centre)
    stalls = stalls_of(cross, quarter)[:horses]
    return body + "".join(circle(*_at(at), side * 0.118, mix(colour, CARD, 0.85), colour, 4) for at in stalls)


def _squares(cross: Cross, quarter: int, owner: int | None) -> str:
    colour, points = _colour(owner), points_of(cross)
    gate, start, *others = (_at(points[name]) for name in cross.painted(quarter))
    steps = [_at(points[name]) for name in cross.stable(quarter)]
    body = stroke(through([gate, steps[-1]]), colour, 26)
    body += "".join(circle(*at, 43, mix(colour, CARD, 0.8), _LINE, 4) for at in (gate, *others))
    body += "".join(rect(Box.around(at, 86, 86), 18, colour, _LINE, 4) for at in steps)
    body += circle(*start, 45, colour, _LINE, 4) + placed(path(_ARROW, WHITE), *start, angle=90 * quarter)
    return body + placed(stroke("M-9 -17L11 0L-9 17", colour, 10), *gate, angle=90 * quarter)


def _leap(cross: Cross, quarter: int) -> str:
    """A quarter that is left out lies under a veil, with the line of the jump over its hurdle."""
    points, squares = points_of(cross), cross.painted(quarter) + cross.stable(quarter)
    veil = "".join(rect(Box.around(_at(points[name]), 100, 100), 22, MAPLE, opacity=0.72) for name in squares)
    start, end = (
        _at(points[name])
        for name in (cross.painted((quarter - 1) % 4)[-1], cross.painted((quarter + 1) % 4)[0])
    )
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    side = (cross.arm - 1.35) * _UNIT
    paddock = rect(Box.around(_at(yard_of(cross, quarter)), side, side), side * 0.16, _GRASS, _LINE, 3, 0.75)
    jump = dashed(stroke(through([start, end]), _LINE, 12), 1, 28)
    return veil + paddock + jump + placed(hurdle_svg(), middle[0] * 1.25, middle[1] * 1.1, side / 210)


def _paintwork(width: int, board: LudoBoard) -> Surface:
    cross = board.cross
    side, points = (2 * cross.arm + 1) * _UNIT, points_of(cross)
    body = stroke(through(_at(points[name]) for name in replace(cross, left_out=()).track(0)) + "Z", _LINE, 7)
    for quarter in cross.left_out:
        body += _squares(cross, quarter, None) + _leap(cross, quarter)
    for quarter, owner in enumerate(board.owners):
        if quarter not in cross.left_out:
            body += _yard(cross, quarter, owner, board.horses) + _squares(cross, quarter, owner)
        wedge = [(0.0, 0.0), *(_at(turned((-0.48, y), quarter)) for y in (-0.48, 0.48))]
        body += path(through(wedge) + "Z", mix(_colour(owner), CARD, 0.35))
    body += path(star(5, 36, 16), GOLD, INK, 3)
    return svg(width, (side, side), placed(body, side / 2, side / 2))


@paints(LudoBoard)
def paint_board(canvas: Canvas, box: Box, pose: Pose[LudoBoard]) -> None:
    cross = pose.now.cross
    board = Box(box.x - _MARGIN, box.y - _MARGIN + 2, box.w + 2 * _MARGIN, box.h + 2 * _MARGIN + _SIDE - 2)
    canvas.put(art(slab, board.w / board.h, MAPLE, 0.03, 12), board.centre, board.w, shadow=Shadow.RAISED)
    canvas.put(art(_paintwork, pose.now), box.centre, box.w)
    square, points = box.w / (2 * cross.arm + 1), points_of(cross)
    for quarter in set(range(4)) - set(cross.left_out):
        for number, name in enumerate(cross.stable(quarter), 1):
            x, y = points[name]
            at = (box.cx + x * square, box.cy + y * square - 1)
            canvas.text(str(number), at, square * 0.46, WHITE, True, "centre")


def _hurdle(width: int) -> Surface:
    return svg(width, (100, 72), placed(hurdle_svg(), 50, 36))


@paints(Hurdle)
def paint_hurdle(canvas: Canvas, box: Box, pose: Pose[Hurdle]) -> None:
    canvas.put(art(_hurdle), box.centre, box.w, shadow=Shadow.CONTACT)


_HALF = "M0 -42H-42V4Q-40 32 0 45Z"


def _shield(width: int, left: int, right: int) -> Surface:
    halves = path(_HALF, seat_colour(left)) + squashed(path(_HALF, seat_colour(right)), -1, 1)
    shapes = shape_svg(left, -20, -6, 16, CARD) + shape_svg(right, 20, -6, 16, CARD)
    return svg(width, (100, 100), placed(mirrored(path(_HALF, CARD, CARD, 9)) + halves + shapes, 50, 49))


@paints(Pennant)
def paint_pennant(canvas: Canvas, box: Box, pose: Pose[Pennant]) -> None:
    canvas.put(art(_shield, *pose.now.seats), box.centre, box.w, shadow=Shadow.CONTACT)


_HORSE = (
    "M27 97C25 82 41 74 45 56C40 59 35 59 31 60C27 62 25 69 19 69C12 69 6 64 7 57C8 52 17 41 22 31"
    "C25 24 29 20 35 17L35 4Q44 7 47 15C72 17 80 44 77 68C76 80 73 88 74 97Z"
)

_MANE = (
    "M45 14Q56 6 67 11L65 15Q76 15 82 24L78 26Q88 31 90 42L85 41Q92 50 90 61L86 58"
    "Q90 69 85 79L82 75Q83 87 74 94L60 60Z"
)

_PLINTH = "M13 103V119A37 12 0 0 0 87 119V103A37 11 0 0 0 13 103Z"


@carves(Horse)
def horse(width: int, seat: int, look: Horse) -> Surface:
    """A horse's head on a round base, 1.35 times as high as it is wide."""
    colour = seat_colour(seat)
    deep, pale = mix(colour, SHADOW, 0.55), mix(colour, WHITE, 0.35)
    coat_light, coat = linear(
        (20, 20), (80, 90), (0, mix(colour, WHITE, 0.25)), (1, mix(colour, SHADOW, 0.12))
    )
    base_light, base = linear((13, 0), (87, 0), (0, colour), (0.3, colour), (1, mix(colour, SHADOW, 0.45)))
    body = (
        coat_light
        + base_light
        + "".join(path(part, CARD, CARD, 11) for part in (_HORSE, _MANE, _PLINTH))
        + path(_PLINTH, base, deep, 1.6)
        + ellipse(50, 102, 37, 10, pale, deep, 1.6)
        + path(_MANE, mix(colour, SHADOW, 0.42), deep, 1.6)
        + stroke("M62 18Q72 20 76 26M74 32Q81 35 84 41M79 49Q84 53 85 58", pale, 1.3, 0.6)
        + path(_HORSE.replace("Z", "Q50 108 27 97Z"), coat, deep, 1.8)
        + path("M45 56Q56 50 55 38Q62 56 42 66Z", deep, opacity=0.4)
        + stroke("M45 56Q55 51 54 40M10 63Q15 63 19 59", deep, 1.8)
        + stroke("M62 30Q73 48 67 74", WHITE, 3, 0.25)
        + path("M36 16Q25 15 21 28Q31 26 39 20Z", mix(colour, SHADOW, 0.42), deep, 1.2)
        + path("M38.5 10L39 18L43 16Z", deep)
        + stroke("M16 45Q25 50 28 61M22 50L49 28", GOLD, 2.8)
        + circle(23, 51, 3, GOLD, deep, 0.9)
        + ellipse(32, 32, 4.4, 4, CARD)
        + circle(31.2, 32.2, 2.7, SHADOW)
        + ellipse(12.8, 55, 1.7, 2.3, deep)
        # Large and pale, as it is all that tells red from green for some eyes.
        + shape_svg(seat, 52, 99, 33, deep)
        + shape_svg(seat, 52, 99, 28, CARD)
    )
    return svg(width, (100, 135), placed(body, 2.3, 3, 0.955))
