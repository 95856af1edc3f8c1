"""Green baize with every hand grouped and named, and the leading one lit."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CREAM, GOLD, INK, PALE_GOLD
from compendium.drawing.scenery import BRASS, DARK_WOOD, backdrop, show_die
from compendium.drawing.shapes import ellipse, rect
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import name_plate


def _grouped(canvas: Canvas, hand: Sequence[int], lane: Box, size: float) -> None:
    x, previous = lane.x + size / 2, 0
    for thrown in sorted(hand, key=lambda each: (hand.count(each), each), reverse=True):
        x += size * 0.22 * (previous not in (0, thrown) and hand.count(previous) > 1)
        show_die(canvas, thrown, (x, lane.cy), size, opacity=1 if thrown else 0.15)
        x, previous = x + size * 0.94, thrown


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    rim = rect((7, 7, box.w - 14, box.h - 14), 14, "", DARK_WOOD, 14) + ellipse(
        box.w / 2, 66, 92, 42, "#14523A", BRASS, 2
    )
    table = backdrop(canvas, box, "#2A8A5E", "#1A6646", rim)
    shown = {value for value in now["values"] if value is not None}
    for kind, name in enumerate(now["kinds"]):
        rung = Box(22 + 334 * (kind > 3), 96 - 25 * (kind % 4), 134, 23)
        table.panel(rung, GOLD if kind == max(shown, default=-1) else "#14523A", 11)
        table.text(
            name, rung.centre, 15, INK if kind == max(shown, default=-1) else CREAM, True, "centre", 124
        )
    seats = len(now["names"])
    area = Box(22, 130, box.w - 44, 454)
    for seat, row in enumerate(Box.around(area.centre, area.w, min(area.h, 190 * seats)).rows(seats, 5)):
        hand, best, tall = now["hands"][seat], seat in now["best"], row.h > 100
        table.panel(row, PALE_GOLD if best else "#17593D", 14, GOLD if best else "#3B9A70", 2)
        size = min(80, row.h - 44) if tall else min(42, row.h - 8)
        title, ink = now["kinds"][now["values"][seat]] if hand else "", INK if best else CREAM
        heading = row.y + 24 if tall else row.cy
        name_plate(
            table,
            pose,
            seat,
            (row.x + (90 if tall else 70), heading),
            168 if tall else 130,
            now["points"][seat],
        )
        table.text(
            title, (row.right - 10, heading), 24 if tall else 17, ink, True, "right", 260 if tall else 98
        )
        dice = Box(row.cx - size * 2.5, row.y + 40, 0, row.h - 42) if tall else row.moved(140, 0)
        _grouped(table, hand or (0,) * 5, dice, size)
