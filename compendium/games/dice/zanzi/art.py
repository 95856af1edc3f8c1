"""Paints the picture of Zanzi."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, GOLD, INK
from compendium.drawing.scenery import DARK_WOOD, LEAF, PALE_SKY, WOOD, backdrop, badge, ground, sketch
from compendium.drawing.shapes import circle, leaf, path, placed, stroke
from compendium.drawing.tokens import shape_svg, token
from compendium.games.dice.art.hands import crown, dice_row
from compendium.games.dice.art.seats import gliding_points, lanes
from compendium.games.dice.zanzi.display import Regatta
from compendium.geometry import Box

_SHORE = 236


def _palm() -> str:
    fronds = "".join(
        placed(path(leaf(0, 78, 34), LEAF, INK, 1.2), 0, 0, 1, a) for a in (-115, -65, -15, 35, 80, 120)
    )
    return (
        stroke("M0 0Q-20 70 -6 136", DARK_WOOD, 13)
        + fronds
        + circle(-6, 10, 8, DARK_WOOD)
        + circle(9, 9, 8, DARK_WOOD)
    )


def _boat(seat: int) -> str:
    return (
        path("M44 2Q84 28 80 54H44Z", seat_colour(seat), INK, 1.5)
        + path("M39 12L12 54H39Z", CARD, INK, 1.5)
        + shape_svg(seat, 59, 38, 9, CARD)
        + path("M2 59H90L74 78H16Z", WOOD, INK, 1.6)
    )


@paints(Regatta)
def paint_regatta(canvas: Canvas, box: Box, pose: Pose[Regatta]) -> None:
    now = pose.now
    scenery = circle(456, 56, 32, GOLD) + ground(box, 190, "#F3DCA0") + ground(box, _SHORE, "#35B0C4", 10)
    coast = backdrop(canvas, box, "#FFB877", "#FFF6E0", scenery + placed(_palm(), 88, 84))
    coast.panel(Box(206, 140, 160, 72), "#E9E2D4", 4, INK, 1.5)
    coast.panel(Box(166, 112, 240, 40), CARD, 8, INK, 1.5, Shadow.CONTACT)
    coast.text(pose.say(now.made.sign), (286, 131), 22, INK, True, "centre", 226)
    best = now.made.best[0] if now.made.best else None
    dice_row(coast, (0, 0, 0) if best is None else now.made.hands[best], (286, 76), 74)
    if best is not None:
        crown(coast, (286, 24), 40)
        coast.put(art(token, best), (286, 182), 42)
    for row in range(22):
        for column in range(2):
            coast.fill(Box(470 + 15 * column, 262 + 15 * row, 15, 15), INK if (row + column) % 2 else CARD)
    badge(coast, now.target, (478, 238), 27, GOLD)
    for seat, lane in lanes(coast, Box(10, 258, 470, 338), pose, 90, now.play.points):
        size = min(96, lane.h * 1.3)
        done = min(1, gliding_points(pose, seat) / now.target)
        x = lane.x + size / 2 + (lane.w - size) * done
        coast.line([(lane.x, lane.cy + size * 0.36), (x, lane.cy + size * 0.36)], PALE_SKY, 4)
        sketch(coast, Box.around((x, lane.cy), size, size), (92, 80), _boat(seat))
