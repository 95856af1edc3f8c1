"""Paints the picture of Sparrow."""

from math import pi, sin
from random import Random

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK
from compendium.drawing.scenery import DARK_WOOD, WOOD, backdrop, bird, dissolve, ground, sketch
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.drawing.tokens import shape_svg
from compendium.games.dice.art.seats import cells
from compendium.games.dice.sparrow.display import Feeders
from compendium.geometry import Box


def _feeder(seat: int, grains: int) -> str:
    spots = [(row, column) for row in range(6) for column in range(9 - row)][: max(0, grains)]
    heap = "".join(
        ellipse(48 + 13 * column + 6.5 * row, 139 - 10 * row, 6.5, 5, GOLD, DARK_WOOD, 1)
        for row, column in spots
    )
    frame = stroke("M100 150V236M34 146V66M166 146V66", DARK_WOOD, 9) + rect(
        (18, 145, 164, 12), 4, WOOD, INK, 1.6
    )
    return (
        frame
        + heap
        + path("M6 74L100 12L194 74Z", seat_colour(seat), INK, 2)
        + stroke("M12 68L100 10L188 68", CARD, 9)
        + shape_svg(seat, 100, 52, 12, CARD)
    )


@paints(Feeders)
def paint_feeders(canvas: Canvas, box: Box, pose: Pose[Feeders]) -> None:
    rng = Random(2)
    snow = "".join(circle(rng.uniform(10, 500), rng.uniform(10, 590), 3, CARD) for _ in range(60))
    garden = backdrop(canvas, box, "#B7D3EA", "#E4EFF7", ground(box, 440, CARD, 26) + snow)
    tables = {}
    for seat, cell in cells(garden, Box(10, 14, box.w - 20, box.h - 28), pose, 0.74, pose.now.play.points):
        tables[seat] = cell.fit(200 / 240)
        before, now = (_feeder(seat, side.play.points[seat]) for side in (pose.before, pose.now))
        dissolve(garden, cell, (200, 240), before, now, pose.progress)
    if pose.now.latest is None:
        return
    thrower, seat, grains = pose.now.latest
    table = tables[seat]
    flown = pose.progress if pose.now.play.points != pose.before.play.points else 1
    if grains < 0:
        sketch(
            garden,
            Box.around(table.at(1.1 - 0.32 * flown, 0.1 + 0.4 * flown), table.w * 0.46, table.w),
            (100, 70),
            bird(),
        )
    for grain in range(grains if flown < 1 else 0):
        x, y = tables[thrower].at(0.5, 0.9)
        to_x, to_y = table.at(0.35 + 0.06 * grain, 0.52)
        garden.disc(
            (x + (to_x - x) * flown, y + (to_y - y) * flown - (60 + 9 * grain) * sin(pi * flown)),
            7,
            GOLD,
            DARK_WOOD,
        )
