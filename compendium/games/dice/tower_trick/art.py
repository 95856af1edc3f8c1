"""Paints the picture of the tower trick."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, SAND
from compendium.drawing.scenery import BRASS, WOOD, badge, show_die, sketch
from compendium.drawing.shapes import circle, path, placed, rect, star, stroke
from compendium.games.dice.art.conjuring import theatre
from compendium.games.dice.tower_trick.display import Tower
from compendium.geometry import Box

_BASE = 540
_MIDDLE = 334
_CURTAIN = (
    rect((4, 6, 172, 294), 6, "#2F55A8", INK, 1.5)
    + stroke("".join(f"M{x} 10V296" for x in range(32, 170, 29)), "#22407F", 5)
    + "".join(placed(path(star(5, 15, 6), GOLD), 46 + 88 * (n % 2), 50 + 52 * n) for n in range(5))
    + stroke("M4 6H176", BRASS, 8)
    + circle(6, 6, 6, GOLD)
    + circle(174, 6, 6, GOLD)
)


@paints(Tower)
def paint_tower(canvas: Canvas, box: Box, pose: Pose[Tower]) -> None:
    now = pose.now
    count = pose.now.height
    plinth = rect((_MIDDLE - 104, _BASE, 208, 34), 6, WOOD, INK, 2)
    stage = theatre(canvas, box, pose, "#C98A1B", (124, 520), plinth)
    apart = 0.0
    if now.act.right is not None:
        apart = pose.progress if pose.before.act.right is None else 1
    size = 80 if count < 5 else 66
    pitch = size * 0.94 + apart * (460 / count - size * 0.94)
    faces = list(now.act.faces or [0] * count)
    faces[-1] = now.act.told or faces[-1]
    for level, face in enumerate(faces):
        y = _BASE - pitch * (level + 0.5)
        is_top = level == count - 1
        show_die(stage, face, (_MIDDLE, y), size)
        if apart == 1:
            badge(stage, face, (_MIDDLE + 64, y - 21), 19, GOLD if is_top else CARD)
            badge(stage, 7 - face, (_MIDDLE + 64, y + 21), 19, SAND)
            stage.text("= 7", (_MIDDLE + 88, y), 24, CREAM, True)
    if now.act.right is None:
        height = size * 0.94 * (count - 1)
        curtain = Box(_MIDDLE - height * 0.3, _BASE - height, height * 0.6, height)
        sketch(stage, curtain, (180, 300), _CURTAIN)
