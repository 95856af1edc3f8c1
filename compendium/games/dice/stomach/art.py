"""Paints the cups and the cards of Stomach."""

from math import pi, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.dice import cup
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import INK, SAND, SHADOW, SOFT_CREAM, SOFT_INK
from compendium.drawing.tokens import chip_stack
from compendium.games.dice.stomach.display import ChoiceCard, Cup
from compendium.geometry import Box


@paints(Cup)
def paint_cup(canvas: Canvas, box: Box, pose: Pose[Cup]) -> None:
    tipped = pose.between(pose.before.aside, pose.now.aside)
    rattle = 9 * sin(6 * pi * pose.progress) if pose.now.shakes > pose.before.shakes else 0
    # In steps of three degrees, a few pictures serve the whole movement.
    angle = 3 * round((rattle - 15 * tipped) / 3)
    centre = (box.cx + rattle, box.cy - box.h * 0.03 * tipped)
    canvas.put(art(cup), centre, box.fit(0.9).w * 0.94, angle, Shadow.RAISED)


@paints(ChoiceCard)
def paint_choice_card(canvas: Canvas, box: Box, pose: Pose[ChoiceCard]) -> None:
    idle = pose.now.idle
    pairs = pose.now.tokens // 2
    ink, opacity = (SOFT_CREAM, 0.45) if idle else (INK, 1)
    if idle:
        canvas.panel(box, SHADOW, 16, opacity=0.22)
    else:
        canvas.panel(box, SAND, 16, shadow=Shadow.RESTING)
    canvas.text(pose.say(pose.now.title), (box.cx, box.y + 21), 19, ink, True, "centre", box.w - 16)
    canvas.text(
        pose.say(pose.now.caption), (box.cx, box.bottom - 20), 17, SOFT_INK, False, "centre", box.w - 16
    )
    for pair in range(pairs):
        at = (box.cx + 50 * (pair - (pairs - 1) / 2), box.cy - 12)
        canvas.put(art(chip_stack, 2, pose.now.seat), at, 48, shadow=Shadow.CONTACT, opacity=opacity)
