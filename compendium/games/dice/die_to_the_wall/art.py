"""Paints the picture of Die to the Wall."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, RED, SAND, mix
from compendium.drawing.scenery import LEAF, backdrop, bird, show_die, sketch
from compendium.drawing.shapes import circle, path, placed, rect, star, stroke
from compendium.games.dice.art.flicks import flicking_hand
from compendium.games.dice.art.seats import name_plate
from compendium.games.dice.die_to_the_wall.display import Yard
from compendium.geometry import Box

_WALL = 770
_START = 230
_CRASH = placed(path(star(9, 48, 28), GOLD, RED, 3), 50, 50)
_BRICKS = rect((_WALL, 0, 86, 520), 8, SAND) + "".join(
    rect(
        (_WALL + 2 + 28 * course, max(2, y), 26, min(518, y + 49) - max(2, y)),
        3,
        mix("#B5482F", GOLD, y % 5 / 25),
    )
    for course in range(3)
    for y in range(-26 * (course % 2), 520, 52)
)
_PAVING = stroke("".join(f"M{x} 0V520" for x in (_WALL - 67.5 * step for step in range(1, 9))), "#59616B", 2)
_WEEDS = "".join(
    placed(
        stroke("M0 0L-16 -8M0 0L-20 2M0 0L-14 10", LEAF, 3.5)
        + circle(-22, -9, 5, CARD)
        + circle(-22, -9, 2, GOLD),
        _WALL,
        y,
    )
    for y in (34, 262, 492)
)


def _across(distance: float) -> float:
    """Where the die's leading edge is."""
    return _START + (_WALL - _START) * min(distance, 80) / 80


@paints(Yard)
def paint_yard(canvas: Canvas, box: Box, pose: Pose[Yard]) -> None:
    now = pose.now
    yard = backdrop(canvas, box, "#7B848E", "#646D78", _PAVING + _BRICKS + _WEEDS)
    sketch(yard, Box(_WALL + 4, 14, 78, 56), (100, 70), bird())
    for gap in range(10, 80, 10):
        yard.text(str(gap), (_across(80 - gap), box.h - 20), 15, SAND, True, "centre")
    lanes = Box(8, 8, _WALL - 8, box.h - 16).rows(len(now.play.names), 4)
    size = min(92, lanes[0].h * 0.84)
    flicks = {seat: (distance, face) for seat, distance, face in now.flicks}
    for seat, lane in enumerate(lanes):
        yard.panel(lane, seat_colour(seat), 10, opacity=0.42 if seat == now.play.turn else 0.2)
        roomy = lane.h > 150
        name_plate(yard, pose, seat, (84, lane.y + 22 if roomy else lane.cy), 144, now.play.points[seat])
        if seat not in flicks:
            show_die(
                yard, 1, (_START + size * 0.4, lane.cy), size, opacity=1 if seat == now.play.turn else 0.35
            )
            if seat == now.play.turn:
                flicking_hand(yard, seat, (_START - size * 0.1, lane.cy), 170 if roomy else 84, cocked=True)
    settled = pose.now if pose.progress == 1 else pose.before
    if settled.best is not None and flicks:
        yard.panel(Box(_across(settled.best) - 2, 8, 5, box.h - 16), CARD, 2)
    for seat, (distance, face) in flicks.items():
        fresh = now.throws > pose.before.throws and seat == now.flicks[-1][0]
        along = 1 - (1 - pose.progress) ** 2 if fresh else 1
        at = (_across(distance * along) - size * 0.46, lanes[seat].cy)
        if along == 1 and distance >= 80:
            sketch(yard, Box.around((_WALL, at[1]), size * 1.3, size * 1.3), (100, 100), _CRASH)
        elif along == 1 and distance == now.best:
            yard.panel(Box.around(at, size * 1.12, size * 1.12), GOLD, size * 0.26)
        askew = 20 if distance >= 80 else 0
        show_die(yard, face, at, size, 30 * round(24 * along) % 360 + askew)
