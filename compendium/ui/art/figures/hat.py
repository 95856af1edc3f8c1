"""A hat: a cavalier's with a plume, or a black top hat."""

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD, INK, RED
from compendium.drawing.shapes import ellipse, path, placed, rect, stroke
from compendium.geometry import Box
from compendium.ui.art.figures import Pose


def _plumed() -> str:
    barbs = "".join(
        stroke(f"M{62 + 6 * i} {30 - 5.2 * i + 0.5 * i * i}l{3 + i} 6", "#CDBB94", 0.7) for i in range(5)
    )
    return (
        path("M3 46Q14 34 50 38Q86 36 97 50Q90 68 50 66Q14 64 3 46Z", "#3A2418", INK, 1.2)
        + stroke("M7 48Q18 61 50 62Q84 64 93 51", GOLD, 1.2)
        + path("M29 48L33 17Q50 7 66 17L71 48Q50 58 29 48Z", "#57351F", INK, 1.2)
        + stroke("M38 20L36 35", "#8A5A36", 2.4)
        + path("M30 39Q50 48 70 39L71 48Q50 58 29 48Z", RED, INK, 1)
        + path("M58 44Q52 14 78 4Q94 0 98 14Q92 12 91 20Q86 18 84 27Q78 26 75 34Q66 35 58 44Z", CARD, INK, 1)
        + stroke("M58 44Q66 16 90 8", "#B9A47C", 1)
        + barbs
        + rect((51, 41, 11, 12), 2, "", GOLD, 2.2)
    )


def _top() -> str:
    body = (
        path("M-40 14Q-30 8 0 10Q30 8 40 14Q36 29 0 29Q-36 29 -40 14Z", "#1F1D2B", "#8C89A6", 1)
        + path("M-22 16L-26 -24H26L22 16Q0 25 -22 16Z", "#292738", "#8C89A6", 1)
        + ellipse(0, -24, 26, 6, "#3C3950", "#8C89A6", 1)
        + path("M-23 6Q0 14 23 6L22 16Q0 25 -22 16Z", RED)
        + stroke("M-17 -14L-15 3", CARD, 3, 0.3)
    )
    return placed(body, 50, 36, angle=8)


def _hat(width: int, kind: str) -> Surface:
    return svg(width, (100, 70), _plumed() if kind == "plumed" else _top())


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    canvas.put(art(_hat, pose.now["kind"]), box.centre, box.w, shadow=Shadow.RESTING)
