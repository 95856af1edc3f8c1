"""An arch of flowers, under which a king and queen step forward together."""

from math import cos, radians, sin

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.cards import card_face
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.palette import CARD, GOLD
from compendium.drawing.shapes import around, circle, leaf, path, placed
from compendium.games.tricks.marriage.display import Garland
from compendium.geometry import Box

_BLOOMS = ("#F4A6B7", CARD, "#E8596B")


def _arch(width: int) -> Surface:
    stops = [(50 + 42 * sin(radians(a)), 50 - 42 * cos(radians(a)), a) for a in range(-126, 127, 9)]
    leaves = "".join(
        placed(path(leaf(0, 9, 4.4), green, "#17452B", 0.4), x, y, angle=angle + turn)
        for x, y, angle in stops
        for turn, green in ((40, "#6DB560"), (140, "#4A9A52"))
    )
    flowers = "".join(
        placed(
            around(circle(0, -2.6, 2.3, _BLOOMS[index % 3], "#9C3848", 0.3), 5) + circle(0, 0, 1.6, GOLD),
            x,
            y,
        )
        for index, (x, y, _) in enumerate(stops[::2])
    )
    return svg(width, (100, 82), leaves + flowers)


def _rings(width: int) -> Surface:
    rings = (circle(x, 32, 26, "", "#9A6B12", 9) + circle(x, 32, 26, "", GOLD, 6) for x in (33, 67))
    return svg(width, (100, 64), "".join(rings))


@paints(Garland)
def paint_garland(canvas: Canvas, box: Box, pose: Pose[Garland]) -> None:
    canvas.put(art(_arch), box.centre, box.w, shadow=Shadow.CONTACT)
    if not (suit := pose.now.suit):
        canvas.put(art(_rings), box.at(0.5, 0.6), box.w * 0.4, shadow=Shadow.RESTING)
        return
    arrived = pose.progress if pose.now.weddings > pose.before.weddings else 1
    for rank, side in (("K", -1), ("Q", 1)):
        centre = box.at(0.5 + side * (0.3 - 0.15 * arrived), 0.64)
        face = art(card_face, rank + suit, pose.say(pose.now.letters))
        canvas.put(face, centre, box.w * 0.32, 5 * side, Shadow.RESTING, arrived)
