"""Paints the picture of Around Seven."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED
from compendium.drawing.scenery import backdrop, badge, stand
from compendium.drawing.shapes import dashed, path, placed, rect, star
from compendium.drawing.tokens import TALLEST_STACK, chip_stack
from compendium.games.dice.around_seven.display import SevenCloth
from compendium.geometry import Box

_ARROW = path("M0 -34L30 2H13V32H-13V2H-30Z", CREAM, opacity=0.9)
_CLOTH = (
    rect((12, 12, 238, 436), 18, "#2F6FB0")
    + rect((262, 12, 238, 436), 18, "#D9772B")
    + dashed(rect((22, 22, 218, 416), 12, "", CREAM, 2) + rect((272, 22, 218, 416), 12, "", CREAM, 2), 7, 7)
    + placed(_ARROW, 78, 84, 1.2, 180)
    + placed(_ARROW, 440, 240, 1.2)
    + placed(path(star(14, 82, 68), GOLD, INK, 2), 256, 166)
)


@paints(SevenCloth)
def paint_seven_cloth(canvas: Canvas, box: Box, pose: Pose[SevenCloth]) -> None:
    now = pose.now
    thrown = sum(pose.now.play.dice)
    cloth = backdrop(canvas, box, "#1F5C48", "#174636", _CLOTH)
    cloth.text("7", (256, 162), 124 if thrown == 7 else 100, RED, True, "centre")
    for total in (*range(2, 7), *range(8, 13)):
        side = 1 if total > 7 else -1
        step = abs(total - 7)
        # Two staircases, so that low lies low and high lies high.
        at = (256 + side * (76 + 25 * step), 176 - side * (41 * step - 84))
        badge(cloth, total, at, 30 if total == thrown else 23, GOLD if total == thrown else CARD)
    stand(cloth, now.play.turn, (256, 440), 150)
    if now.wager:
        x = 256 + 140 * pose.tween(lambda state: state.side) if now.side else 326
        stacks = range(0, min(now.wager, 3 * TALLEST_STACK), TALLEST_STACK)
        for place, counted in enumerate(stacks):
            chips = art(chip_stack, min(TALLEST_STACK, now.wager - counted), now.play.turn)
            cloth.put(chips, (x + 44 * (place - (len(stacks) - 1) / 2), 366), 54, shadow=Shadow.CONTACT)
        badge(cloth, now.wager, (x, 422), 22, GOLD)
