"""Prší's kitchen: the window with its rain, the cloth, and the saucer beside the pile."""

from random import Random

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, CREAM, INK, PEN, RED, WHITE, mix
from compendium.drawing.scenery import DARK_WOOD, LEAF, WOOD, dissolve, tree
from compendium.drawing.shapes import (
    around,
    circle,
    ellipse,
    leaf,
    linear,
    mirrored,
    path,
    placed,
    rect,
    stroke,
)
from compendium.drawing.suits import suit
from compendium.games.cards.prsi.display import Saucer, Window
from compendium.geometry import Box

_WINDOW = (340, 168)


def _outside(rain: int) -> str:
    gloom = min(0.6, rain / 12)
    shade, sky = linear(
        (0, 10), (0, 150), (0, mix("#8FA9C2", INK, gloom)), (1, mix("#D5E2EA", INK, gloom / 2))
    )
    hill = path("M22 118Q110 92 190 116T318 108V148H22Z", mix("#86B173", INK, gloom / 2))
    cottage = (
        rect((70, 96, 40, 24), 0, CREAM)
        + path("M64 98L90 76L116 98Z", "#B5503A")
        + rect((84, 103, 11, 10), 0, "#F6C445")
    )
    luck = Random(3)
    drops = "".join(
        f"M{luck.uniform(34, 316):.0f} {luck.uniform(12, 130):.0f}l-5 14" for _ in range(46 + 22 * rain)
    )
    landscape = hill + placed(cottage, 40, 0) + placed(tree(mix(LEAF, INK, 0.1 + gloom / 2)), 206, 52, 0.3)
    return shade + rect((22, 10, 296, 138), 0, sky) + landscape + stroke(drops, WHITE, 1.6, 0.75)


def _frame() -> str:
    bars = rect((-148, 10, 296, 138), 3, "", CARD, 9) + stroke("M0 12V146M-146 56H146", CARD, 6)
    dots = "".join(
        circle(x, y, 2.6, CREAM)
        for x, y in ((118, 20), (140, 28), (158, 18), (132, 50), (154, 56), (152, 82), (156, 118))
    )
    curtain = path("M96 6Q106 66 146 96Q136 122 138 142H166V6Z", RED, mix(RED, INK, 0.4), 1.5) + dots
    tie = stroke("M144 96H166", "#F6C445", 5)
    sill = rect((-164, 146, 328, 16), 5, WOOD, DARK_WOOD, 2) + stroke("M-166 6H166", DARK_WOOD, 6)
    return placed(bars + mirrored(curtain + tie) + sill + _geranium(-96, 146), 170, 0)


def _geranium(x: float, y: float) -> str:
    leaves = "".join(
        placed(path(leaf(0, 26, 14), LEAF, INK, 1), 0, -20, angle=angle) for angle in (-60, -22, 22, 60)
    )
    bloom = around(circle(0, -5, 4.2, "#E8456B"), 5) + circle(0, 0, 2.5, CREAM)
    pot = path("M-14 -22H14L10 0H-10Z", "#C8693E", INK, 1.2)
    return placed(leaves + placed(bloom, -9, -44) + placed(bloom, 11, -40) + pot, x, y)


@paints(Window)
def paint_window(canvas: Canvas, box: Box, pose: Pose[Window]) -> None:
    before, now = (_outside(state.rain) + _frame() for state in (pose.before, pose.now))
    dissolve(canvas, box, _WINDOW, before, now, pose.progress)


@paints(Saucer)
def paint_saucer(canvas: Canvas, box: Box, pose: Pose[Saucer]) -> None:
    saucer = pose.now
    body = circle(50, 50, 48, CARD if saucer.suit else RED, INK, 1.5) + ellipse(
        50, 50, 42, 42, "", PEN if saucer.suit else CARD, 2
    )
    if not saucer.suit and not saucer.cards:
        body += rect((22, 42, 56, 16), 3, CARD)
    canvas.put(art(svg, (100, 100), body), box.centre, box.w, shadow=Shadow.RESTING)
    if saucer.suit:
        canvas.put(art(suit, saucer.suit), box.centre, box.w * 0.62)
    elif saucer.cards:
        canvas.text(f"+{saucer.cards}", (box.cx - 2, box.cy - 2), box.w * 0.46, CARD, True, "centre")
