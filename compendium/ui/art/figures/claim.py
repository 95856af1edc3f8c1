"""A speech bubble that shows, large, the rank or suit that a card is said to be."""

from pygame import Surface

from compendium.drawing import tokens
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, FIELD_EDGE, GREEN, INK, PALE_GOLD, PAPER, RED, mix
from compendium.drawing.shapes import path
from compendium.geometry import Box
from compendium.message import SUIT_SIGNS
from compendium.ui.art.figures import Pose

_VIEW = (240, 96)
_OUTLINE = "M24 1H216Q239 1 239 24V55Q239 78 216 78H198L186 95L170 78H24Q1 78 1 55V24Q1 1 24 1Z"
_MOODS = {
    "plain": (PAPER, INK),
    "wanted": (PALE_GOLD, INK),
    "true": (mix(PAPER, "#58B368", 0.3), GREEN),
    "false": (mix(PAPER, RED, 0.14), RED),
}


def _bubble(width: int, fill: str) -> Surface:
    return svg(width, _VIEW, path(_OUTLINE, fill))


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    fill, ink = _MOODS[pose.now["mood"]]
    canvas.put(art(_bubble, fill), box.centre, box.w, shadow=Shadow.RAISED)
    inside = canvas.shifted(box.x, box.cy - box.w * _VIEW[1] / _VIEW[0] / 2, box.w / _VIEW[0])
    inside.panel(Box(13, 9, 52, 61), CARD, 8, FIELD_EDGE, 1.5)
    suit = pose.now["suit"]
    if suit:
        inside.text(SUIT_SIGNS[suit], (39, 39), 40, RED if suit in "DH" else INK, align="centre")
    else:
        inside.text(pose.now["rank"], (39, 39), 38, INK, True, "centre", 46)
    lines = inside.wrap(pose.now["words"], 21, 140, bold=True)
    for index, line in enumerate(lines):
        inside.text(line, (150, 39 + 27 * (index - (len(lines) - 1) / 2)), 21, ink, True, "centre", 150)
    if pose.now["seat"] is not None:
        inside.put(art(tokens.token, pose.now["seat"]), (228, 12), 32, shadow=Shadow.RESTING)
