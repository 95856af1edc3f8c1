"""Paints the picture of Justice."""

from math import ceil

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art
from compendium.drawing.palette import CARD, HAIRLINE, INK, PALE_GOLD, PAPER
from compendium.drawing.scenery import BRASS, backdrop, ground, show_die, sketch
from compendium.drawing.shapes import path, rect, stroke
from compendium.drawing.tokens import chip_stack
from compendium.games.dice.art.scales import beam, pan
from compendium.games.dice.art.seats import cells
from compendium.games.dice.justice.display import Scales
from compendium.geometry import Box


@paints(Scales)
def paint_scales(canvas: Canvas, box: Box, pose: Pose[Scales]) -> None:
    columns = "".join(
        rect((x, 16, 34, 262), 3, CARD, HAIRLINE, 2)
        + stroke(f"M{x + 11} 24V270M{x + 23} 24V270", HAIRLINE, 2)
        for x in (18, 460)
    )
    post = path("M250 50H262L266 248L316 272H196L246 248Z", BRASS, INK, 2)
    hall = backdrop(canvas, box, "#EFE6F3", "#D9CDE4", columns + ground(box, 276, "#B9A9C9", 0) + post)
    paid = pose.now.paid
    left, right = (
        pan(hall, end, 130)
        for end in beam(hall, (256, 62), 130, min(16, 1.4 * pose.tween(lambda state: state.paid)))
    )
    sketch(
        hall,
        Box.around((left[0], left[1] - 20), 70, 40),
        (70, 40),
        path("M2 38Q20 2 68 2Q60 34 2 38Z", CARD, INK, 1.4) + stroke("M2 38L56 10", INK, 1),
    )
    for stack in range(min(3, ceil(paid / 7))):
        hall.put(
            art(chip_stack, min(7, paid - 7 * stack)), (right[0] + 32 * (0, -1, 1)[stack], right[1] - 24), 34
        )
    highest = max(map(sum, pose.now.throws))
    for seat, cell in cells(
        hall, Box(12, 288, box.w - 24, 306), pose, 0.85, [sum(run) or None for run in pose.now.throws]
    ):
        run = pose.now.throws[seat]
        size = min(52, cell.w / 3.2)
        hall.panel(cell.inset(0, 2), PALE_GOLD if run and sum(run) == highest else PAPER, 12)
        for index in range(pose.now.play.points[seat]):
            hall.put(art(chip_stack, 1, seat), cell.at(0.14 + 0.18 * index, 0.14), cell.w * 0.2)
        for index, thrown in enumerate(run):
            show_die(hall, thrown, (cell.cx + size * (index - 1), cell.y + cell.h * 0.68), size)
