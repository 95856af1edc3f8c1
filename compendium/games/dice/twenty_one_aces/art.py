"""Paints the picture of Twenty-One Aces."""

from collections.abc import Sequence
from math import pi, sin

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, mix
from compendium.drawing.scenery import BRASS, backdrop, badge, dissolve
from compendium.drawing.shapes import circle, rect, stroke, through
from compendium.games.dice.art.seats import lanes, plates
from compendium.games.dice.twenty_one_aces.display import Beads
from compendium.geometry import Box


def _string(colours: Sequence[str], sag: float) -> str:
    places = [(14 + 22.6 * index, 16 + sag * sin(pi * index / 20)) for index in range(21)]
    beads = "".join(
        circle(x, y, 10.4, colour, INK, 1.2) + circle(x - 3, y - 3.5, 3, CARD, opacity=0.6)
        if colour
        else circle(x, y, 7, "#3B2A52", "#8C79A8", 1.2)
        for (x, y), colour in zip(places, [*colours, *[""] * 21], strict=False)
    )
    return stroke(through([(2, 6), *places, (478, 6)]), BRASS, 2) + beads


@paints(Beads)
def paint_beads(canvas: Canvas, box: Box, pose: Pose[Beads]) -> None:
    velvet = backdrop(
        canvas, box, "#5B4380", "#2E2147", rect((8, 8, box.w - 16, box.h - 16), 10, "", BRASS, 1.5)
    )

    def lit(points: Sequence[int], seats: Sequence[int]) -> list[str]:
        return [mix(seat_colour(seat), CARD, 0.2) for seat in seats for _ in range(points[seat])]

    def hang(area: Box, seats: Sequence[int]) -> None:
        sag = round(max(4, min(220, area.h * 480 / area.w - 36)))
        before, now = (_string(lit(side.play.points, seats), sag) for side in (pose.before, pose.now))
        dissolve(velvet, area, (480, sag + 32), before, now, pose.progress)

    if pose.now.common:
        hang(Box(16, 90, box.w - 32, 330), range(len(pose.now.play.names)))
        badge(velvet, sum(pose.now.play.points), (box.w / 2, 190), 56, GOLD)
        plates(velvet, Box(16, 480, box.w - 32, 90), pose)
        return
    for seat, lane in lanes(velvet, Box(16, 18, box.w - 32, box.h - 36), pose, 220, pose.now.play.points):
        hang(lane, [seat])
