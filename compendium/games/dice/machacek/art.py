"""Paints the candles and the ladder of Macháček."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, INK, LAST_ARROW, LAST_MOVE, PAPER, SHADOW, SOFT_CREAM
from compendium.drawing.scenery import show_die
from compendium.drawing.shapes import circle, ellipse, linear, path, radial, rect, stroke
from compendium.drawing.tokens import token
from compendium.games.dice.machacek.display import Candles, Rung
from compendium.geometry import Box

_BRASS = "#D9A93E"


def _candle(width: int, burning: bool) -> Surface:
    """In a space of 50 by 100. One that is out has burnt down."""
    top = 42 if burning else 70
    shading, wax = linear((16, 0), (34, 0), (0, CARD), (1, "#D9C79E"))
    glow, light = radial((25, 26), 25, (0, GOLD, 0.6), (1, GOLD, 0))
    body = (
        shading
        + glow
        + ellipse(25, 92, 21, 7, _BRASS, "#7A5210", 1.2)
        + rect((16, top, 18, 92 - top), 3, wax)
    )
    body += path(f"M16 {top + 2}h8v11a2.5 2.5 0 0 1 -5 0v-5h-3Z", CARD) + stroke(f"M25 {top}v-6", INK, 1.8)
    if not burning:
        return svg(width, (50, 100), body + stroke("M25 60Q17 50 26 42T24 24", SOFT_CREAM, 2, 0.45))
    flame = path("M25 8Q37 26 32 34Q25 42 18 34Q13 26 25 8Z", "#F79A2B") + ellipse(25, 31, 4, 6.5, "#FFF0B0")
    return svg(width, (50, 100), body + circle(25, 26, 25, light) + flame)


@paints(Candles)
def paint_candles(canvas: Canvas, box: Box, pose: Pose[Candles]) -> None:
    count, burning = pose.now.count, pose.tween(lambda state: state.burning)
    width = box.h / 2
    row = Box.around(box.centre, min(box.w, count * width * 0.9), box.h)
    for index, place in enumerate(row.columns(count)):
        alight = max(0, min(1, burning - index))
        if alight < 1:
            canvas.put(art(_candle, False), place.centre, width)
        if alight > 0:
            canvas.put(art(_candle, True), place.centre, width, opacity=alight)


@paints(Rung)
def paint_rung(canvas: Canvas, box: Box, pose: Pose[Rung]) -> None:
    rung, passed = pose.now, pose.now.kind == "passed"
    if passed:
        canvas.panel(box, SHADOW, 14, opacity=0.25)
    else:
        canvas.panel(box, GOLD if rung.kind == "claimed" else PAPER, 14, shadow=Shadow.RESTING)
    if rung.thrown:
        canvas.panel(box.inset(2), LAST_MOVE, 12, LAST_ARROW, 2)
    ink = SOFT_CREAM if passed and not rung.thrown else INK
    canvas.text(str(rung.value), box.at(0.5, 0.25), 24, ink, True, "centre")
    for across, face in zip((0.32, 0.68), divmod(rung.value, 10), strict=True):
        show_die(canvas, face, box.at(across, 0.7), 32, opacity=0.5 if passed else 1)
    if rung.seat is not None:
        canvas.put(art(token, rung.seat), (box.x + 14, box.y + 16), 22)
