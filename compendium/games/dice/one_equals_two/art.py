"""Paints the picture of One Equals Two."""

from collections.abc import Sequence

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, RED
from compendium.drawing.scenery import WOOD, backdrop, badge, ground, show_die
from compendium.drawing.shapes import path
from compendium.games.dice.art.scales import beam, pan
from compendium.games.dice.art.seats import score_bars
from compendium.games.dice.one_equals_two.display import Balance
from compendium.geometry import Box


def _lean(dice: Sequence[int]) -> float:
    low, middle, high = sorted(dice or (0, 0, 0))
    return max(-16, min(16, 5 * (high - low - middle)))


@paints(Balance)
def paint_balance(canvas: Canvas, box: Box, pose: Pose[Balance]) -> None:
    awning = "".join(
        path(f"M{x} 8H{x + 62}V44Q{x + 31} 78 {x} 44Z", RED if x % 124 == 8 else CARD, INK, 1.2)
        for x in range(8, 500, 62)
    )
    post = path("M249 130H263L268 372L326 400H186L244 372Z", "#2F7F86", INK, 2)
    shop = backdrop(canvas, box, "#FCEFCF", "#F5DCA8", awning + ground(box, 400, WOOD, 0) + post)
    was, lean = _lean(pose.before.play.dice), _lean(pose.now.play.dice)
    left, right = (pan(shop, end, 170) for end in beam(shop, (256, 138), 152, pose.between(was, lean)))
    if pose.now.play.dice:
        low, middle, high = sorted(pose.now.play.dice)
        for thrown, (x, y) in (
            (low, (left[0] - 33, left[1])),
            (middle, (left[0] + 33, left[1])),
            (high, right),
        ):
            show_die(shop, thrown, (x, y - 30), 68)
        unequal = "<" if lean > 0 else ">"
        badge(shop, unequal if lean else "=", (256, 262), 30, CARD if lean else GOLD)
    score_bars(shop, Box(20, 428, box.w - 40, 156), pose)
