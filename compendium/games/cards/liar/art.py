"""Liar's speech bubble, and its big red button."""

from pygame import Surface

from compendium.drawing import tokens
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import (
    CARD,
    FIELD_EDGE,
    GREEN,
    INK,
    MAPLE,
    PALE_GOLD,
    PAPER,
    RED,
    SHADOW,
    WHITE,
    mix,
)
from compendium.drawing.shapes import circle, path, radial, stroke
from compendium.games.cards.liar.display import Bubble, Buzzer
from compendium.geometry import Box
from compendium.message import SUIT_SIGNS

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


@paints(Bubble)
def paint_bubble(canvas: Canvas, box: Box, pose: Pose[Bubble]) -> None:
    fill, ink = _MOODS[pose.now.mood]
    canvas.put(art(_bubble, fill), box.centre, box.w, shadow=Shadow.RAISED)
    inside = canvas.shifted(box.x, box.cy - box.w * _VIEW[1] / _VIEW[0] / 2, box.w / _VIEW[0])
    inside.panel(Box(13, 9, 52, 61), CARD, 8, FIELD_EDGE, 1.5)
    suit = pose.now.suit
    if suit:
        inside.text(SUIT_SIGNS[suit], (39, 39), 40, RED if suit in "DH" else INK, align="centre")
    else:
        inside.text(pose.say(pose.now.rank), (39, 39), 38, INK, True, "centre", 46)
    lines = inside.wrap(pose.say(pose.now.words), 21, 140, bold=True)
    for index, line in enumerate(lines):
        inside.text(line, (150, 39 + 27 * (index - (len(lines) - 1) / 2)), 21, ink, True, "centre", 150)
    if pose.now.seat is not None:
        inside.put(art(tokens.token, pose.now.seat), (228, 12), 32, shadow=Shadow.RESTING)


def _button(width: int) -> Surface:
    definition, dome = radial((40, 32), 52, (0, mix(RED, "#FF7A5C", 0.5)), (1, RED))
    base = circle(50, 52, 47, mix(MAPLE, SHADOW, 0.4)) + circle(50, 48, 47, MAPLE)
    cap = circle(50, 50, 40, mix(RED, SHADOW, 0.45)) + circle(50, 45, 39, dome)
    return svg(width, (100, 100), definition + base + cap + stroke("M23 29Q31 15 47 13", WHITE, 3.5, 0.45))


@paints(Buzzer)
def paint_buzzer(canvas: Canvas, box: Box, pose: Pose[Buzzer]) -> None:
    size, ends = pose.now.size, zip(pose.before.at, pose.now.at, strict=True)
    x, y = (start + (end - start) * (1 - (1 - pose.progress) ** 3) for start, end in ends)
    canvas.put(art(_button), (x, y), size, shadow=Shadow.RAISED)
    canvas.text(
        pose.say(pose.now.words), (x, y - size * 0.05), size * 0.25, WHITE, True, "centre", size * 0.7
    )
