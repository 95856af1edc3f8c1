"""A limbo bar at ten. Each player grows as tall as their throw, and passes under or knocks it off."""

from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.palette import CARD, GOLD, INK, RED
from compendium.ui.art.shapes import around, circle, leaf, path, placed, rect, stroke
from compendium.ui.art.stagecraft import (
    DARK_WOOD,
    LEAF,
    backdrop,
    badge,
    ground,
    plates,
    sketch,
    stand,
    tween,
)
from compendium.ui.canvas import Canvas

_UNIT, _SAND_LINE = 21, 470


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    fronds = around(path(leaf(0, 84, 26), LEAF, INK, 1), 7)
    palm = stroke("M470 440Q486 280 424 120", DARK_WOOD, 14) + placed(fronds, 424, 116)
    poles = stroke(f"M26 {_SAND_LINE}V80M486 {_SAND_LINE}V200", "#C9A23C", 10)
    beach = backdrop(
        canvas,
        box,
        "#FFD59A",
        "#FFF1D0",
        circle(130, 90, 44, CARD)
        + rect((0, 330, box.w, 110), 0, "#59B7D0")
        + ground(box, 420, "#F3DC9F")
        + palm
        + poles,
    )
    bar, seats = _SAND_LINE - 10.5 * _UNIT, len(now["names"])
    for seat, lane in enumerate(Box(44, 0, 424, 1).columns(seats)):
        total = now["points"][seat]
        height = tween(pose, "points", seat) * _UNIT
        if seat in now["out"]:
            stand(beach, seat, (lane.cx, _SAND_LINE + 56), 60, sad=True, angle=90)
            continue
        stilts = max(0, height - 104)
        for side in (-13, 13):
            beach.line([(lane.cx + side, _SAND_LINE), (lane.cx + side, _SAND_LINE - stilts)], DARK_WOOD, 5)
        stand(beach, seat, (lane.cx, _SAND_LINE - stilts), round(max(63, height - stilts)), sad=total > 10)
        if total:
            badge(
                beach,
                total,
                (lane.cx, _SAND_LINE - max(63, height) - 20),
                18,
                RED if total > 10 else CARD,
                CARD if total > 10 else INK,
            )
    knocked = now["points"][now["turn"]] > 10
    stripes = rect((1, 1, 458, 12), 6, CARD, INK, 1.4) + "".join(
        rect((x, 2, 24, 10), 0, RED) for x in range(14, 440, 48)
    )
    sketch(
        beach,
        Box.around((256, bar + 56 * knocked * pose.progress), 460, 14),
        (460, 14),
        stripes,
        angle=round(14 * knocked * pose.progress),
    )
    badge(beach, 10, (26, bar), 21, GOLD)
    plates(beach, Box(8, 524, box.w - 16, 76), pose)
