"""Paints the picture of Twenty-One."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED, mix
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, badge, face, ground, sketch
from compendium.drawing.shapes import around, circle, path, placed
from compendium.games.dice.art.hands import dice_row, gliding_value, tagged_columns, value_badge
from compendium.games.dice.twenty_one.display import Glasses
from compendium.geometry import Box

_COUNTER = 490
_UNIT = 15


def _glass(canvas: Canvas, glass: Box, seat: int, level: float) -> None:
    drink = mix(seat_colour(seat), CARD, 0.3)
    top = _COUNTER - 8 - _UNIT * min(level, 22.4)
    canvas.line([glass.at(0.45, 0.9), glass.at(0.75, -0.1), glass.at(1, -0.13)], RED, 5)
    canvas.panel(glass, CARD, 12, opacity=0.55)
    if level >= 1:
        canvas.panel(Box(glass.x + 4, top, glass.w - 8, _COUNTER - 6 - top), drink, 9)
    if level > 21:
        canvas.panel(Box(glass.x - 12, _COUNTER - 6, glass.w + 24, 16), drink, 8)
        for x, length in ((glass.x - 6, 150), (glass.right - 3, 230)):
            canvas.panel(Box(x, glass.y, 9, length), drink, 5)
    canvas.panel(glass, None, 12, "#4F7C8A", 3)
    if level >= 4:
        mood = Box.around((glass.cx, top + 28), min(70, glass.w), 50)
        sketch(canvas, mood, (30, 22), face(15, 9, 1, level > 21))


@paints(Glasses)
def paint_glasses(canvas: Canvas, box: Box, pose: Pose[Glasses]) -> None:
    now = pose.now
    line = _COUNTER - 8 - 21 * _UNIT
    lemon = circle(0, 0, 24, GOLD, INK, 1.2) + around(path("M0 -3L-7 -18H7Z", CREAM), 7)
    lemons = "".join(placed(lemon, 46 + 84 * i, 36, 0.9 - 0.2 * (i % 2)) for i in range(6))
    bar = backdrop(canvas, box, "#FFF7C4", "#BFE8DC", lemons + ground(box, _COUNTER, WOOD, 0))
    for seat, place in tagged_columns(bar, Box(54, 0, box.w - 66, 544), pose):
        width = min(120, place.w - 10)
        hand = now.made.hands[seat]
        _glass(
            bar,
            Box(place.cx - width / 2, line - 24, width, _COUNTER - line + 24),
            seat,
            gliding_value(pose, seat),
        )
        value_badge(bar, pose, seat, (place.cx, line - 52), min(23, place.w / 2.3))
        if seat in now.done:
            bar.panel(Box.around((place.cx, line - 24), width + 8, 10), DARK_WOOD, 5)
        size = min(28, place.w / 3.8)
        for row in range(0, len(hand), 3):
            dice_row(bar, hand[row : row + 3], (place.cx, _COUNTER - 24 - size * row / 3), size)
    bar.line([(30, line), (box.w - 8, line)], RED, 3)
    badge(bar, 21, (30, line), 22, RED, CARD)
