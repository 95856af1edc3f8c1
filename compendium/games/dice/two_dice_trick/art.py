"""Paints the picture of the two-dice trick."""

from collections.abc import Sequence
from math import ceil

from compendium.drawing.canvas import Canvas
from compendium.drawing.conjuror import top_hat
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK, PAPER, PEN, RED, SAND
from compendium.drawing.scenery import WOOD, show_die, sketch, stand
from compendium.drawing.shapes import circle, ellipse, rect, stroke
from compendium.games.dice.art.conjuring import theatre
from compendium.games.dice.two_dice_trick.display import HatAndRods
from compendium.geometry import Box, Point


def _rods(numbers: Sequence[int]) -> tuple[Point, str]:
    """A heap for each number: rods of ten and single counters, crossed out if it is taken away."""
    body = ""
    x = 4.0
    for number in numbers:
        tens, ones = divmod(abs(number), 10)
        left = x
        for _ in range(tens):
            notches = stroke("".join(f"M{x} {y}h14" for y in range(14, 100, 10)), CARD, 1, 0.7)
            body += rect((x, 4, 14, 100), 2, RED, INK) + notches
            x += 19
        body += "".join(circle(x + 9 + 19 * (n // 5), 95 - 20 * (n % 5), 8, PEN, INK) for n in range(ones))
        x += 19 * ceil(ones / 5)
        if number < 0:
            body += rect((left - 3, 1, x - left + 4, 106), 0, PAPER, opacity=0.6)
            body += stroke(f"M{left} 6L{x} 102M{x} 6L{left} 102", INK, 3)
        x += 26
    return (x - 22, 108), body


@paints(HatAndRods)
def paint_hat_and_rods(canvas: Canvas, box: Box, pose: Pose[HatAndRods]) -> None:
    now = pose.now
    table = rect((336, 340, 16, 96), 0, WOOD, INK) + ellipse(344, 436, 50, 9, WOOD, INK)
    stage = theatre(canvas, box, pose, "#B3243F", (140, 424), table + rect((244, 328, 200, 20), 8, SAND, INK))
    for face, x, colour in zip(now.act.faces, (304, 384), (RED, PEN), strict=False):
        if face:
            stage.panel(Box.around((x, 292), 72, 72), colour, 18)
            show_die(stage, face, (x, 292), 66)
    was, lifted = (any(side.act.faces) for side in (pose.before, now))
    # The hat drops at once: the dice under it are already out of sight.
    if lifted:
        top_hat(stage, (344, 316 - 116 * (1 if was else pose.progress)), 200, angle=12)
    else:
        top_hat(stage, (344, 316), 200)
    stand(stage, now.act.helper, (452, 452), 110)
    tray = Box(24, 468, box.w - 48, 124)
    stage.panel(tray, PAPER, 12)
    if now.rods:
        sketch(stage, tray.inset(12, 8), *_rods(now.rods))
    else:
        stage.text("?", tray.centre, 70, SAND, True, "centre")
