"""Paints the picture of Poker Dice."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CREAM, GOLD, INK, PALE_GOLD
from compendium.drawing.scenery import BRASS, DARK_WOOD, backdrop, show_die
from compendium.drawing.shapes import ellipse, rect
from compendium.games.dice.art.seats import name_plate
from compendium.games.dice.poker_dice.display import Baize
from compendium.geometry import Box


def _grouped(canvas: Canvas, hand: Sequence[int], lane: Box, size: float) -> None:
    x = lane.x + size / 2
    previous = 0
    for thrown in sorted(hand, key=lambda each: (hand.count(each), each), reverse=True):
        if previous not in (0, thrown) and hand.count(previous) > 1:
            x += size * 0.22
        show_die(canvas, thrown, (x, lane.cy), size, opacity=1 if thrown else 0.15)
        x += size * 0.94
        previous = thrown


@paints(Baize)
def paint_baize(canvas: Canvas, box: Box, pose: Pose[Baize]) -> None:
    now = pose.now
    rim = rect((7, 7, box.w - 14, box.h - 14), 14, "", DARK_WOOD, 14) + ellipse(
        box.w / 2, 66, 92, 42, "#14523A", BRASS, 2
    )
    table = backdrop(canvas, box, "#2A8A5E", "#1A6646", rim)
    shown = {value for value in now.made.values if value is not None}
    for kind, name in enumerate(now.kinds):
        rung = Box(356 if kind > 3 else 22, 96 - 25 * (kind % 4), 134, 23)
        table.panel(rung, GOLD if kind == max(shown, default=-1) else "#14523A", 11)
        table.text(
            pose.say(name),
            rung.centre,
            15,
            INK if kind == max(shown, default=-1) else CREAM,
            True,
            "centre",
            124,
        )
    seats = len(now.play.names)
    area = Box(22, 130, box.w - 44, 454)
    for seat, row in enumerate(Box.around(area.centre, area.w, min(area.h, 190 * seats)).rows(seats, 5)):
        hand = now.made.hands[seat]
        best = seat in now.made.best
        tall = row.h > 100
        table.panel(row, PALE_GOLD if best else "#17593D", 14, GOLD if best else "#3B9A70", 2)
        size = min(80, row.h - 44) if tall else min(42, row.h - 8)
        value = now.made.values[seat]
        title = "" if value is None else pose.say(now.kinds[value])
        ink = INK if best else CREAM
        heading = row.y + 24 if tall else row.cy
        name_plate(
            table,
            pose,
            seat,
            (row.x + (90 if tall else 70), heading),
            168 if tall else 130,
            now.play.points[seat],
        )
        table.text(
            title, (row.right - 10, heading), 24 if tall else 17, ink, True, "right", 260 if tall else 98
        )
        dice = Box(row.cx - size * 2.5, row.y + 40, 0, row.h - 42) if tall else row.moved(140, 0)
        _grouped(table, hand or (0,) * 5, dice, size)
