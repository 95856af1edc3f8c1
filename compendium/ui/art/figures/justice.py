"""The scales of justice, whose pan collects the tokens, over each player's throws and tokens."""

from math import cos, radians, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import art
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PALE_GOLD, PAPER, mix
from compendium.drawing.scenery import BRASS, backdrop, ground, show_die, sketch
from compendium.drawing.shapes import circle, path, rect, stroke
from compendium.drawing.tokens import chip_stack
from compendium.geometry import Box, Point
from compendium.ui.art.figures import Pose
from compendium.ui.art.stagecraft import cells, tween


def pan(canvas: Canvas, hook: Point, width: float) -> Point:
    """A pan on its chains; return the middle of its floor."""
    dish = stroke("M60 2L6 96M60 2L114 96", mix(BRASS, INK, 0.3), 2) + path(
        "M2 96H118Q108 120 60 120Q12 120 2 96Z", BRASS, INK, 1.6
    )
    sketch(canvas, Box(hook[0] - width / 2, hook[1], width, width * 122 / 120), (120, 122), dish)
    return hook[0], hook[1] + width * 0.8


def beam(canvas: Canvas, pivot: Point, reach: float, tilt: float) -> list[Point]:
    """Return its two ends."""
    bar = rect((6, 6, 388, 10), 5, BRASS, INK, 1.6) + circle(200, 11, 10, GOLD, INK, 1.6)
    sketch(canvas, Box.around(pivot, 2 * reach + 16, 30), (400, 22), bar, angle=round(tilt))
    return [
        (pivot[0] + side * reach * cos(radians(tilt)), pivot[1] + side * reach * sin(radians(tilt)))
        for side in (-1, 1)
    ]


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    columns = "".join(
        rect((x, 16, 34, 262), 3, CARD, HAIRLINE, 2)
        + stroke(f"M{x + 11} 24V270M{x + 23} 24V270", HAIRLINE, 2)
        for x in (18, 460)
    )
    post = path("M250 50H262L266 248L316 272H196L246 248Z", BRASS, INK, 2)
    hall = backdrop(canvas, box, "#EFE6F3", "#D9CDE4", columns + ground(box, 276, "#B9A9C9", 0) + post)
    paid = pose.now["paid"]
    left, right = (
        pan(hall, end, 130) for end in beam(hall, (256, 62), 130, min(16, 1.4 * tween(pose, "paid")))
    )
    sketch(
        hall,
        Box.around((left[0], left[1] - 20), 70, 40),
        (70, 40),
        path("M2 38Q20 2 68 2Q60 34 2 38Z", CARD, INK, 1.4) + stroke("M2 38L56 10", INK, 1),
    )
    for stack in range(min(3, -(-paid // 7))):
        hall.put(
            art(chip_stack, min(7, paid - 7 * stack)), (right[0] + 32 * (0, -1, 1)[stack], right[1] - 24), 34
        )
    highest = max(map(sum, pose.now["runs"]))
    for seat, cell in cells(
        hall, Box(12, 288, box.w - 24, 306), pose, 0.85, [sum(run) or None for run in pose.now["runs"]]
    ):
        run, size = pose.now["runs"][seat], min(52, cell.w / 3.2)
        hall.panel(cell.inset(0, 2), PALE_GOLD if run and sum(run) == highest else PAPER, 12)
        for index in range(pose.now["points"][seat]):
            hall.put(art(chip_stack, 1, seat), cell.at(0.14 + 0.18 * index, 0.14), cell.w * 0.2)
        for index, thrown in enumerate(run):
            show_die(hall, thrown, (cell.cx + size * (index - 1), cell.y + cell.h * 0.68), size)
