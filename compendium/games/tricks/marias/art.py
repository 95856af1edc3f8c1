"""The pub's things: a beer mat to write the deal on, and the saucers of coins."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, PEN, RED, mix
from compendium.drawing.scenery import BRASS, LEAF, sketch
from compendium.drawing.shapes import around, circle, ellipse, leaf, path, placed, rect, stroke
from compendium.games.tricks.marias.display import BeerMat, Saucer
from compendium.geometry import Box

_COINS = ((0, 3), (-12, 1), (12, 1), (-6, -3), (7, -4), (-18, -3), (18, -3), (0, -8), (-10, -10), (10, -11))


def _mat(with_mug: bool) -> str:
    hops = around(placed(path(leaf(0, 9, 5), LEAF), 0, -44.5, angle=90), 24)
    body = circle(0, 0, 49.5, CREAM, "#BFB092", 0.8) + hops + circle(0, 0, 40.5, "", RED, 1)
    if with_mug:
        foam = "".join(circle(x, -18, 7, CARD, INK, 1) for x in (-13, 7, -3))
        glass = rect((-18, -16, 30, 38), 4, GOLD, INK, 1.4) + stroke(
            "M-10 -4V15M-3 -4V15M4 -4V15", CARD, 1.6, 0.7
        )
        body += stroke("M12 -7Q26 -7 24 4Q23 14 12 13", INK, 3.4) + glass + foam
    return placed(body, 50, 50)


@paints(BeerMat)
def paint_mat(canvas: Canvas, box: Box, pose: Pose[BeerMat]) -> None:
    lines, size = pose.now.lines, box.w / 9
    canvas.put(art(svg, (100, 100), _mat(with_mug=not lines)), box.centre, box.w, shadow=Shadow.CONTACT)
    for index, (name, doubles) in enumerate(lines):
        y = box.cy + (index - (len(lines) - 1) / 2) * size * 1.55
        text = f"{pose.say(name)} {'/' * doubles}".strip()
        canvas.text(text, (box.cx, y), size, PEN, True, "centre", box.w * 0.68)


@paints(Saucer)
def paint_saucer(canvas: Canvas, box: Box, pose: Pose[Saucer]) -> None:
    """It starts with four coins, and gains or loses one for every four points."""
    count = max(0, min(len(_COINS), 4 + round(pose.now.balance / 4)))
    china = ellipse(0, 2, 32, 16, CARD, INK, 1) + ellipse(0, 1, 27, 12, "", PEN, 1.2)
    coins = "".join(ellipse(x, y, 7.5, 4.4, GOLD, mix(BRASS, INK, 0.4), 1) for x, y in _COINS[:count])
    sketch(canvas, box, (66, 40), placed(china + coins, 33, 20))
