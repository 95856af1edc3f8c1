"""Paints the cards of Stomach."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import INK, SAND, SHADOW, SOFT_CREAM, SOFT_INK
from compendium.drawing.tokens import chip_stack
from compendium.games.dice.stomach.display import ChoiceCard
from compendium.geometry import Box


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
