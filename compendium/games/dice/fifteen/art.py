"""Paints the picture of Fifteen."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art
from compendium.drawing.palette import CARD, FIELD_EDGE, INK, PEN, RED, mix
from compendium.drawing.scenery import backdrop, badge, ground
from compendium.drawing.shapes import rect
from compendium.drawing.tokens import token
from compendium.games.dice.fifteen.display import Columns
from compendium.geometry import Box

_FLOOR = 436
_UNIT = 20


@paints(Columns)
def paint_columns(canvas: Canvas, box: Box, pose: Pose[Columns]) -> None:
    now = pose.now
    line = _FLOOR - 15 * _UNIT
    yard = backdrop(
        canvas,
        box,
        "#E3F1F4",
        "#CBE4E8",
        rect((4, 16, box.w - 8, line - 16), 0, RED, opacity=0.13) + ground(box, _FLOOR, "#6E8B95", 0),
    )
    for total, colour in ((10, FIELD_EDGE), (now.to_beat, PEN), (15, RED)):
        if total:
            yard.line(
                [(40, _FLOOR - total * _UNIT), (box.w - 10, _FLOOR - total * _UNIT)],
                colour,
                1.5 if total == 10 else 3,
            )
            badge(yard, total, (26, _FLOOR - total * _UNIT), 15, colour, CARD)
    for seat, lane in enumerate(Box(52, 0, box.w - 66, 1).columns(len(now.throws), 6)):
        run = now.throws[seat]
        top = float(_FLOOR)
        width = min(96, lane.w)
        for index, thrown in enumerate(run):
            top -= thrown * _UNIT
            falling = 60 * (1 - pose.progress) if index >= len(pose.before.throws[seat]) else 0
            block = Box(lane.cx - width / 2, top - falling, width, thrown * _UNIT)
            yard.panel(
                block,
                "#9A9A9A" if sum(run) > 15 else mix(seat_colour(seat), CARD, 0.15 * (index % 2)),
                5,
                INK,
                1.2,
            )
            yard.text(str(thrown), block.centre, 17 if thrown == 1 else 24, CARD, True, "centre")
        if run:
            badge(yard, sum(run), (lane.cx, max(20, top - 20)), 17, CARD, RED if sum(run) > 15 else INK)
        else:
            yard.put(art(token, seat), (lane.cx, _FLOOR - 20), 34)
