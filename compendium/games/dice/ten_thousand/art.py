"""Paints the cottage table, and the glass in which a turn's points rise."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PAPER, PEN, RED, SAND, SHADOW, SOFT_INK
from compendium.drawing.shapes import around, circle, dashed, leaf, path, placed, rect, stroke
from compendium.games.dice.ten_thousand.display import Cottage, Measure
from compendium.geometry import Box

_SCALES = (1000, 2000, 4000, 8000)
_SAFE = "#5FAE62"


def _cottage(width: int, w: float, h: float) -> Surface:
    sheet = slab(width, w / h, "#B9824C", 0.025, 9)
    body = "".join(stroke(f"M2 {y}H{w - 2}", SHADOW, 2, 0.35) for y in range(104, round(h) - 30, 104))
    runner = Box(w * 0.2, 0, w * 0.36, h - 6)
    body += rect(runner, 0, "#F4EBD6")
    flower = around(path(leaf(2, 9, 3.4), RED), 6) + circle(0, 0, 2.4, PEN)
    for x in (runner.x + 16, runner.right - 16):
        body += "".join(placed(flower, x, y) for y in range(14, round(h) - 10, 28))
        body += dashed(stroke(f"M{x - 13} 0V{h - 6}M{x + 13} 0V{h - 6}", PEN, 1.6), 4, 4)
    sheet.blit(svg(width, (w, h), body))
    return sheet


@paints(Cottage)
def paint_cottage(canvas: Canvas, box: Box, pose: Pose[Cottage]) -> None:
    canvas.put(art(_cottage, box.w, box.h), box.centre, box.w, shadow=Shadow.RAISED)


@paints(Measure)
def paint_measure(canvas: Canvas, box: Box, pose: Pose[Measure]) -> None:
    now = pose.now
    canvas.panel(box, PAPER, 14, shadow=Shadow.RESTING)
    colour = RED if now.lost else _SAFE if now.points >= now.line else GOLD
    canvas.text(
        str(now.points), (box.cx, box.y + 28), 30, RED if now.lost else INK, True, "centre", box.w - 10
    )
    if now.lost:
        canvas.line([(box.x + 14, box.y + 38), (box.right - 14, box.y + 20)], RED, 3)
    glass = Box(box.x + 12, box.y + 62, 32, box.h - 78)
    top = next((scale for scale in _SCALES if scale >= now.points), now.points)
    canvas.panel(glass, SAND, 10, HAIRLINE, 1.5)
    level = glass.h * min(1, pose.tween(lambda state: 0 if state.lost else state.points) / top)
    if level > 4:
        canvas.panel(Box(glass.x, glass.bottom - level, glass.w, level), colour, 10, INK, 1.2)
    for mark, ink in ((top, SOFT_INK), (now.line, INK)):
        if mark:
            y = max(glass.y + 4, glass.bottom - glass.h * mark / top)
            canvas.panel(Box(glass.x - 4, y - 2, glass.w + 8, 4), ink, 2, CARD, 0.8)
            canvas.text(str(mark), (glass.right + 8, y), 17, ink, True, width=box.right - glass.right - 12)
