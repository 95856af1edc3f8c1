"""A plank with carved bowls, and glass beads that hop from one to the next."""

from dataclasses import replace
from functools import cache
from math import dist, pi, sin
from random import Random

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab
from compendium.drawing.palette import CARD, GOLD, INK, LAST_ARROW, LAST_MOVE, PALE_GOLD, SHADOW, WHITE, mix
from compendium.drawing.scenery import sketch
from compendium.drawing.shapes import circle, ellipse, linear, path, placed, radial, rect, stroke
from compendium.drawing.tokens import token
from compendium.games.boards.kalah.display import PIT, PLANK, STORE, Beads, Carrying, Glow, Plank
from compendium.geometry import Box, Point

_WOOD, _CARVED = "#C8935A", "#5E3618"
_GLASS = ("#2FA3C7", "#46B36A", "#E2553F", "#F2B632", "#9B6BD6", "#E9F1F2")
_BEAD = 13
_BOWLS_EACH = 7


def _is_store(bowl: int) -> bool:
    return bowl % _BOWLS_EACH == _BOWLS_EACH - 1


@cache
def _places(bowl: int) -> list[Point]:
    """Where the beads of a bowl lie: side by side from its middle, and then in a second layer."""
    (w, h), luck = STORE if _is_store(bowl) else PIT, Random(bowl)
    straight, reach = (h - w) / 2, w / 2 - _BEAD - 4
    places = []
    for shift in (0, 0.5):
        lattice = [
            (
                (column + row % 2 / 2 + shift) * 26.5 + luck.uniform(-1, 1),
                (row + shift * 0.7) * 23.5 + luck.uniform(-1.5, 1.5),
            )
            for row in range(-7, 8)
            for column in range(-3, 3)
        ]
        inside = [(x, y) for x, y in lattice if dist((x, y), (0, max(-straight, min(straight, y)))) <= reach]
        places += sorted(inside, key=lambda at: dist(at, (4, 5)))
    return places


@carves(Beads)
def beads(width: int, seat: int, look: Beads) -> Surface:
    """A bowl that is too full to show them all still has its number."""
    lights, body, luck = "", "", Random(look.bowl)
    fills = []
    for colour in _GLASS:
        light, fill = radial(
            (4, 5), 17, (0, mix(colour, WHITE, 0.5)), (0.5, colour), (1, mix(colour, SHADOW, 0.5))
        )
        lights += light
        fills.append(circle(0, 0, _BEAD, fill, mix(colour, SHADOW, 0.6), 0.8))
    gleam = ellipse(-4.5, -5.5, 3.8, 2.6, WHITE, opacity=0.9)
    for x, y in _places(look.bowl)[: look.count]:
        body += placed(luck.choice(fills) + gleam, x, y)
    height = STORE[1] if _is_store(look.bowl) else PIT[1]
    return svg(width, (PIT[0], height), lights + placed(body, PIT[0] / 2, height / 2))


@carves(Glow)
def glow(width: int, seat: int, look: Glow) -> Surface:
    return svg(width, PIT, rect((0, 0, *PIT), PIT[0] / 2, PALE_GOLD))


def _bowl(width: int, w: float, h: float) -> Surface:
    light, hollow = linear((0, 0), (w * 0.6, h), (0, "#5A3216"), (0.45, "#8A5630"), (1, "#AE7A46"))
    body = rect((1, 3, w + 6, h + 5), w, "#EBC592") + rect((2, 2, w + 4, h + 4), w, _CARVED)
    body += rect((4, 4, w, h), w, hollow)
    for step in range(1, 7):
        body += rect((4 + step, 4 + step, w - 2 * step, h - 2 * step), w, "", "#2A1204", 2 * step, 0.05)
    return svg(width, (w + 8, h + 8), light + body)


def _arrow(canvas: Canvas, at: Point, seat: int, angle: float) -> None:
    """Inlaid in the seat's colour, along its pits and towards its store."""
    colour = seat_colour(seat)
    body = stroke("M4 10H620", colour, 5) + path("M614 2L634 10L614 18Z", colour, colour, 3)
    sketch(canvas, Box.around(at, 638, 20), (638, 20), body, angle=angle)


def _paint(canvas: Canvas, plank: Plank, shadow: Shadow | None) -> None:
    canvas.put(art(slab, PLANK.w / PLANK.h, _WOOD, 0.07, 9), PLANK.centre, PLANK.w, shadow=shadow)
    for bowl, (box, count) in enumerate(zip(plank.bowls, plank.counts, strict=True)):
        seat, index = divmod(bowl, _BOWLS_EACH)
        outwards = 1 if plank.bowls[bowl - index].cy > PLANK.cy else -1
        canvas.put(art(_bowl, box.w, box.h), box.centre, box.w + 8)
        if bowl in plank.offered or bowl == plank.last:
            edge, rim = (INK, GOLD) if bowl in plank.offered else (LAST_ARROW, LAST_MOVE)
            canvas.panel(box.inset(-4), None, box.w, edge, 7)
            canvas.panel(box.inset(-3), None, box.w, rim, 5)
        beyond = box.h / 2 + 27
        if _is_store(bowl):
            canvas.put(art(token, seat), (box.cx, box.cy - outwards * beyond), 38, shadow=Shadow.CONTACT)
            plaque = Box.around((box.cx, box.cy + outwards * (beyond + 4)), 70, 46)
            _arrow(canvas, (PLANK.cx, box.cy + outwards * 244), seat, 0 if outwards > 0 else 180)
        else:
            plaque = Box.around((box.cx, box.cy - outwards * beyond), 54, 38)
            canvas.text(
                str(index + 1), (box.cx, box.cy + outwards * (box.h / 2 + 17)), 16, _CARVED, True, "centre"
            )
        canvas.panel(plaque, CARD, 12, seat_colour(seat), 2.5)
        canvas.text(str(count), plaque.centre, plaque.h * 0.7, INK, True, "centre", plaque.w - 8)


@paints(Plank)
def paint_plank(canvas: Canvas, box: Box, pose: Pose[Plank]) -> None:
    _paint(canvas, pose.now, Shadow.RAISED)


def _put_beads(canvas: Canvas, bowl: int, count: int, at: Point, shadow: Shadow = Shadow.RESTING) -> None:
    canvas.put(art(beads, 0, Beads(bowl, count)), at, PIT[0], shadow=shadow)


@paints(Carrying)
def paint_carrying(canvas: Canvas, box: Box, pose: Pose[Carrying]) -> None:
    plank, way = pose.now.before, pose.now.sowing
    if plank is None or pose.progress == 1:
        return
    counts, share = list(plank.counts), pose.progress
    handfuls = [(pit, counts[pit], pit, store) for pit, store in pose.now.gathering]
    if way:
        sown = int(pose.progress * (len(way) - 1))
        share = pose.progress * (len(way) - 1) - sown
        handfuls = [(way[0], counts[way[0]] - sown, way[sown], way[sown + 1])]
        way = way[1 : sown + 1]
    for pit, *_ in handfuls:
        counts[pit] = 0
    for bowl in way:
        counts[bowl] += 1
    _paint(canvas, replace(plank, counts=counts), None)
    for bowl, count in enumerate(counts):
        _put_beads(canvas, bowl, count, plank.bowls[bowl].centre)
    gone = share * share * (3 - 2 * share)
    for pit, count, start, end in handfuls:
        (x, y), (to_x, to_y) = plank.bowls[start].centre, plank.bowls[end].centre
        at = x + (to_x - x) * gone, y + (to_y - y) * gone - 46 * sin(pi * share)
        _put_beads(canvas, pit, count, at, Shadow.RAISED)
