"""A blindfolded magician, and three dice on a glass table with a mirror that shows their undersides."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, CREAM, GOLD
from compendium.drawing.scenery import BRASS, badge, show_die, stand
from compendium.drawing.shapes import rect, stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose
from compendium.ui.art.figures.theatre import theatre

_TABLE = (
    stroke("M218 340V540M482 340V540", BRASS, 9)
    + rect((228, 372, 244, 150), 12, "#8FC3D6", BRASS, 4, 0.85)
    + stroke("M244 410L274 382M248 426L294 382", CARD, 3, 0.6)
    + rect((204, 328, 292, 18), 6, "#CDEFF7", CARD, 2, 0.8)
)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    now = pose.now
    stage = theatre(canvas, box, pose, "#1F7A80", (112, 520), _TABLE)
    for face, x in zip(now["faces"] or (0, 0, 0), (270, 350, 430), strict=True):
        show_die(stage, face, (x, 292), 78)
        show_die(stage, face and 7 - face, (x, 424), 70, opacity=0.8)
        badge(stage, face or "?", (x, 218), 26, GOLD)
        badge(stage, 7 - face if face else "?", (x, 490), 23, CREAM)
    if now["helper"] is not None:
        stand(stage, now["helper"], (440, 598), 76)
