"""Paints the picture of Flea."""

from math import pi, sin

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, badge, ground, show_die, sketch
from compendium.drawing.shapes import circle, dashed, ellipse, path, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.dice.art.flicks import flicking_hand
from compendium.games.dice.art.seats import gliding_points, hop
from compendium.games.dice.flea.display import FleaRoom
from compendium.geometry import Box, Point

_TOP = 176
_FLOOR = 276
_DIE = 62
_START = (168, _TOP - 32)


def _flea(colour: str, biting: bool = False) -> str:
    """In a space of 60 by 56, facing right."""
    mouth = path("M36 28H54L51 36L48 30L45 37L42 30L39 36Z", CARD, INK, 1) if biting else ""
    return (
        stroke("M18 34L5 24L8 52H2M26 38L22 53M36 38L40 53M44 12L46 2M50 14L57 6", INK, 2.4)
        + ellipse(25, 28, 19, 15, colour, INK, 1.5)
        + circle(45, 23, 12, colour, INK, 1.5)
        + circle(48, 20, 5, CARD)
        + circle(49.5, 20, 2.3, INK)
        + (stroke("M41 12L54 18", INK, 2.4) + mouth if biting else stroke("M45 29Q50 32 54 27", CARD, 1.5))
    )


def _across(distance: float) -> float:
    return 40 + 8 * distance


def _room(box: Box, night: bool) -> str:
    left, right = _across(25) - 20, _across(85) + 20
    checks = "".join(
        rect((x, _TOP, 26, 26), 0, RED, opacity=0.75) for x in range(int(left), int(right) - 20, 52)
    )
    return (
        rect((650, 22, 130, 96), 6, "#1B2250" if night else "#BFE4F7", CARD, 7)
        + circle(746, 52, 16, CREAM if night else GOLD)
        + stroke("M715 22V118M650 72H780", CARD, 4)
        + ground(box, _FLOOR, "#5B4A78" if night else "#A8CF8A", 0)
        + "".join(rect((x, _TOP, 20, _FLOOR - _TOP), 3, DARK_WOOD, INK, 1.5) for x in (left + 30, right - 50))
        + rect((left, _TOP, right - left, 26), 3, CARD, INK, 1.5)
        + checks
        + rect((0, _TOP, 190, 14), 0, WOOD, INK, 1.5)
        + dashed(stroke(f"M{_START[0] + 30} 110Q330 -20 480 150", CREAM if night else WOOD, 3), 2, 12)
    )


def _square(number: float) -> Point:
    """Rows of seventeen, there and back."""
    row, column = divmod(min(50, number), 17)
    x = min(column, 16) if row != 1 else 16 - min(column, 16)
    return 44 + 48 * x, 338 + 74 * (row + max(0, column - 16))


@paints(FleaRoom)
def paint_flea_room(canvas: Canvas, box: Box, pose: Pose[FleaRoom]) -> None:
    now = pose.now
    night = bool(pose.now.bites)
    track = stroke("M44 338H812V412H44V486H812", "#8A78A8" if night else "#E9DDB4", 16)
    colours = ("#39407A", "#5A5C9C") if night else ("#FFF1CF", "#F6D9A0")
    room = backdrop(canvas, box, *colours, _room(box, night) + track)
    for number in range(51):
        fill = {50: GOLD, **dict.fromkeys(now.bites, RED)}.get(number, CARD)
        badge(room, number, _square(number), 16 if fill == CARD else 22, fill, CARD if fill == RED else INK)
    for number in now.bites:
        x, y = _square(number)
        sketch(room, Box.around((x, y - 38), 58, 54), (60, 56), _flea("#B5651D", biting=True))
    for seat in sorted(range(len(now.play.points)), key=lambda seat: seat == now.play.turn):
        company = [other for other, points in enumerate(now.play.points) if points == now.play.points[seat]]
        x, y = _square(gliding_points(pose, seat))
        x += (company.index(seat) - (len(company) - 1) / 2) * min(18, 40 / len(company))
        body = _flea(seat_colour(seat)) + shape_svg(seat, 22, 28, 8, CARD)
        sketch(room, Box.around((x, y - 30 - 40 * hop(pose, seat)), 54, 50), (60, 56), body)
    _flight(room, pose)


def _flight(room: Canvas, pose: Pose[FleaRoom]) -> None:
    now = pose.now
    flicking_hand(room, now.play.turn, (_START[0] - 30, _START[1]), 156, cocked=now.ready)
    if now.ready:
        show_die(room, 1, _START, _DIE)
    for _, distance, face in now.flicks:
        along = pose.progress if now.throws > pose.before.throws else 1
        lands = 25 <= distance <= 85
        on_floor = 190 if distance < 25 else min(820, _across(distance) + 40)
        x = _across(distance) if lands else on_floor
        y = (_TOP if lands else _FLOOR) - 32
        height = min(110, 20 + 1.6 * distance) * sin(pi * along)
        at = (_START[0] + (x - _START[0]) * along, _START[1] + (y - _START[1]) * along**4 - height)
        show_die(room, face, at, _DIE, 30 * round(24 * along) % 360, 0.55 if now.ready else 1)
