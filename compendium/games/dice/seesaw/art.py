"""Paints the picture of Seesaw."""

from math import cos, radians, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, RED
from compendium.drawing.scenery import (
    GRASS,
    LEAF,
    PALE_SKY,
    SKY,
    backdrop,
    badge,
    cloud,
    ground,
    show_die,
    sketch,
    stand,
    tree,
)
from compendium.drawing.shapes import path, placed, rect, stroke
from compendium.games.dice.art.seats import gliding_points, plates
from compendium.games.dice.seesaw.display import Playground
from compendium.geometry import Box


@paints(Playground)
def paint_playground(canvas: Canvas, box: Box, pose: Pose[Playground]) -> None:
    now = pose.now
    trestle = path("M256 356L216 446H296Z", RED, INK, 2)
    park = backdrop(
        canvas,
        box,
        SKY,
        PALE_SKY,
        cloud(430, 160, 0.8) + placed(tree(), -4, 226, 0.9) + ground(box, 438, GRASS) + trestle,
    )
    seat = now.shown
    for index, (sign, slot) in enumerate(
        zip(now.signs, Box(14, 16, box.w - 28, 96).columns(7, 4), strict=True)
    ):
        park.panel(slot, "#DDF3D2" if sign > 0 else "#FBD9D3", 12, CARD, 2)
        park.text(
            "+" if sign > 0 else "−", (slot.cx, slot.y + 16), 28, LEAF if sign > 0 else RED, True, "centre"
        )
        if index < len(now.throws[seat]):
            show_die(park, now.throws[seat][index], (slot.cx, slot.y + 63), 56)
    total = gliding_points(pose, seat)
    lift = 1.3 * total - (16 if total < 0 else 0)
    tilt = round(-max(-20, min(20, lift)))
    sketch(
        park, Box.around((256, 352), 440, 20), (440, 20), rect((1, 1, 438, 18), 8, GOLD, INK, 2), angle=tilt
    )
    badge(park, now.play.points[seat], (256, 352), 30)
    ends = [
        (256 + side * 186 * cos(radians(tilt)), 344 + side * 186 * sin(radians(tilt))) for side in (-1, 1)
    ]
    sack = path("M8 76Q-6 30 26 18L18 2H54L46 18Q78 30 64 76Z", "#D8B98A", INK, 2) + stroke(
        "M24 18H48", RED, 4
    )
    sketch(park, Box.around((ends[0][0], ends[0][1] - 34), 72, 78), (72, 78), sack, angle=tilt)
    if now.play.points[seat] < 0:
        stand(park, seat, (440, 520), 130, sad=True, angle=80)
    else:
        stand(park, seat, ends[1], 130, angle=tilt / 2)
    plates(
        park,
        Box(8, 516, box.w - 16, 80),
        pose,
        [p if run else None for p, run in zip(now.play.points, now.throws, strict=True)],
    )
