"""Paints the picture of the three-dice trick."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD
from compendium.drawing.scenery import BRASS, badge, show_die, stand
from compendium.drawing.shapes import rect, stroke
from compendium.games.dice.art.conjuring import theatre
from compendium.games.dice.three_dice_trick.display import Mirror
from compendium.geometry import Box

_TABLE = (
    stroke("M218 340V540M482 340V540", BRASS, 9)
    + rect((228, 372, 244, 150), 12, "#8FC3D6", BRASS, 4, 0.85)
    + stroke("M244 410L274 382M248 426L294 382", CARD, 3, 0.6)
    + rect((204, 328, 292, 18), 6, "#CDEFF7", CARD, 2, 0.8)
)


@paints(Mirror)
def paint_mirror(canvas: Canvas, box: Box, pose: Pose[Mirror]) -> None:
    now = pose.now
    stage = theatre(canvas, box, pose, "#1F7A80", (112, 520), _TABLE)
    for face, x in zip(now.act.faces or (0, 0, 0), (270, 350, 430), strict=True):
        show_die(stage, face, (x, 292), 78)
        show_die(stage, 7 - face if face else 0, (x, 424), 70, opacity=0.8)
        badge(stage, face or "?", (x, 218), 26, GOLD)
        badge(stage, 7 - face if face else "?", (x, 490), 23, CREAM)
    if now.act.helper is not None:
        stand(stage, now.act.helper, (440, 598), 76)
