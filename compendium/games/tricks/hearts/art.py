"""The cloth of Hearts, and its night sky."""

from math import cos, radians, sin

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CREAM, GOLD, INK, mix
from compendium.drawing.scenery import dissolve, sketch
from compendium.drawing.shapes import circle, ellipse, linear, path, placed, radial, rect, star
from compendium.drawing.suits import suit_svg
from compendium.games.tricks.hearts.display import NightSky, WineCloth
from compendium.geometry import Box

_CLOTH, _SKY = (396, 250), (200, 116)
_WINE = "#7A2236"
_STARS = ((22, 20, 4), (52, 40, 2.6), (78, 16, 3.2), (104, 36, 2.4), (30, 56, 2.4), (186, 62, 2.6))


@paints(WineCloth)
def paint_cloth(canvas: Canvas, box: Box, pose: Pose[WineCloth]) -> None:
    shade, dye = radial((198, 125), 200, (0, mix(_WINE, CREAM, 0.08)), (1, mix(_WINE, INK, 0.25)))
    hem = "".join(
        suit_svg("H", 198 + 182 * cos(radians(angle)), 125 + 109 * sin(radians(angle)), 10, GOLD)
        for angle in range(0, 360, 12)
    )
    body = (
        shade + ellipse(198, 125, 196, 123, dye, GOLD, 2) + ellipse(198, 125, 170, 97, "", GOLD, 1, 0.6) + hem
    )
    if pose.now.arrow:
        arrow = path("M-15 -52H15V6H38L0 54L-38 6H-15Z", GOLD, INK, 2)
        body += placed(arrow, 198, 125, angle=90 * pose.now.arrow)
    sketch(canvas, box, _CLOTH, body)


def _night(moon: float) -> str:
    shade, sky = linear((0, 0), (0, 116), (0, "#16204A"), (1, mix("#3A3F7E", GOLD, 0.25 * moon)))
    stars = "".join(placed(path(star(4, size, size / 2.6), CREAM), x, y) for x, y, size in _STARS)
    craters = circle(-7, -5, 4, "#EBD993") + circle(6, 7, 5, "#EBD993") + circle(8, -9, 2.4, "#EBD993")
    disc = placed(circle(0, 0, 20, "#FFF3BC") + craters, 152, 84 - 52 * moon)
    hills = path("M2 92Q40 72 84 86Q150 62 198 82V104Q198 114 188 114H12Q2 114 2 104Z", "#14302C")
    frame = rect((2, 2, 196, 112), 10, "", GOLD, 2)
    return shade + rect((2, 2, 196, 112), 10, sky) + stars + disc + hills + frame


@paints(NightSky)
def paint_sky(canvas: Canvas, box: Box, pose: Pose[NightSky]) -> None:
    dissolve(canvas, box, _SKY, _night(pose.before.moon), _night(pose.now.moon), pose.progress)
