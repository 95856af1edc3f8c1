"""Paints the inlaid case, the doubling cube and the stones."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab, wood
from compendium.drawing.men import turned_man
from compendium.drawing.palette import CARD, CREAM, DARK_MAN, GOLD, INK, LIGHT_MAN, SHADOW, WHITE, mix
from compendium.drawing.shapes import around, circle, leaf, linear, path, placed, rect, stroke, through
from compendium.games.race.backgammon.display import (
    CASE,
    HALVES,
    POINT_LENGTH,
    TRAYS,
    WELL,
    Case,
    Chequer,
    Cube,
    OnEdge,
    column_of,
)
from compendium.geometry import Box

_FRAME, _FIELD, _LINING, _BRASS = "#74462A", "#DDB57E", "#27493F", "#D9B25C"
_VENEERS = ("#9C3A2C", "#2F6157")


def _point(number: int) -> str:
    column, veneer = column_of(number), _VENEERS[number % 2]
    base, way = (column.bottom, -1) if number <= 12 else (column.y, 1)
    tip = (column.cx, base + way * POINT_LENGTH)
    whole = through([(column.x + 2, base), tip, (column.right - 2, base)]) + "Z"
    shaded = through([(column.cx, base), tip, (column.right - 2, base)]) + "Z"
    return path(whole, veneer, "#F6E3BC", 1.5) + path(shaded, SHADOW, opacity=0.13)


def _rosettes(half: Box) -> str:
    petals = around(path(leaf(7, 25, 7), "#F3DDB0", "#A9783F", 0.8), 8)
    flower = around(path(leaf(7, 17, 5), "#A9783F"), 8, 22.5) + petals + circle(0, 0, 5, _VENEERS[0])
    return "".join(placed(flower, x, half.cy, 0.62) for x in (half.x + 27, half.right - 27))


def _sunk(box: Box, radius: float) -> str:
    """The shade that the frame throws into a hollow, and its lit lip."""
    shade = stroke(f"M{box.x + 2} {box.bottom - 3}V{box.y + 2}H{box.right - 3}", SHADOW, 5, 0.22)
    return shade + rect(box, radius, "", "#3B2110", 2) + rect(box.inset(-2.5), radius + 2, "", "#C99A62", 1.2)


def _hinge(x: float, y: float) -> str:
    screws = "".join(circle(dx, dy, 1.7, "#7A5A20") for dx in (-10, 10) for dy in (-13, 13))
    leaves = rect((-16, -21, 32, 42), 3, _BRASS, "#7A5A20") + rect((-3, -21, 6, 42), 3, "#F2D88F", "#7A5A20")
    return placed(leaves + screws, x, y)


def _case(width: int) -> Surface:
    sheet, scale = slab(width, CASE.w / CASE.h, _FRAME, 0.018, 5), width / CASE.w
    for seed, half in enumerate(HALVES):
        field = wood(round(half.w * scale), half.w / half.h, _FIELD, seed + 2, across=True)
        sheet.blit(field, ((half.x - CASE.x) * scale, (half.y - CASE.y) * scale))
    spine = (HALVES[0].right + HALVES[1].x) / 2
    body = "".join(map(_point, range(1, 25))) + "".join(_rosettes(half) + _sunk(half, 2) for half in HALVES)
    body += "".join(rect(hollow, 7, _LINING) + _sunk(hollow, 7) for hollow in (*TRAYS, WELL))
    body += stroke(f"M{spine} {CASE.y}V{CASE.bottom - 6}", "#2E190B", 2.4)
    body += _hinge(spine, CASE.y + 64) + _hinge(spine, CASE.bottom - 68)
    sheet.blit(svg(width, (CASE.w, CASE.h), placed(body, -CASE.x, -CASE.y)))
    return sheet


@paints(Case)
def paint_case(canvas: Canvas, box: Box, pose: Pose[Case]) -> None:
    canvas.put(art(_case), box.centre, box.w, shadow=Shadow.RAISED)
    for point in range(1, 25):
        column, number = column_of(point), point if pose.now.counted_from_near else 25 - point
        y = column.bottom + 14 if point <= 12 else column.y - 16
        canvas.growing(1.3).text(str(number), (column.cx, y), 15, CREAM, True, "centre")


@paints(Cube)
def paint_cube(canvas: Canvas, box: Box, pose: Pose[Cube]) -> None:
    cube = box.inset(-8) if pose.now.offered else box
    canvas.panel(cube.moved(0, 4), "#C9B891", 9, shadow=Shadow.RESTING)
    canvas.panel(cube, CARD, 9, GOLD if pose.now.offered else "#C9B891", 3 if pose.now.offered else 1)
    canvas.text(f"×{pose.now.value}", cube.at(0.5, 0.48), cube.h * 0.46, INK, True, "centre", cube.w - 4)


@carves(Chequer)
def chequer(width: int, seat: int, look: Chequer) -> Surface:
    return turned_man(width, seat, look.dark)


@carves(OnEdge)
def on_edge(width: int, seat: int, look: OnEdge) -> Surface:
    colour = DARK_MAN if look.dark else LIGHT_MAN
    deep = mix(colour, SHADOW, 0.4)
    light, fill = linear((0, 0), (100, 0), (0, deep), (0.35, mix(colour, WHITE, 0.25)), (1, deep))
    body = rect((2, 2, 96, 25), 7, fill, mix(colour, WHITE, 0.35) if look.dark else deep, 2)
    return svg(width, (100, 29), light + body + stroke("M6 14.5H94", deep, 1.4))
