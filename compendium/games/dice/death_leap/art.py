"""Paints the picture of Leap of Death."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, INK, PALE_GOLD, RED, SAND
from compendium.drawing.scenery import (
    DARK_WOOD,
    GRASS,
    PALE_SKY,
    SKY,
    backdrop,
    badge,
    cloud,
    ground,
    sketch,
    stand,
)
from compendium.drawing.shapes import path, stroke
from compendium.games.dice.art.seats import plates
from compendium.games.dice.death_leap.display import Cliff
from compendium.geometry import Box, Point

_UMBRELLA = (
    stroke("M50 36V92", INK, 3)
    + path("M2 42Q8 2 50 2Q92 2 98 42Q82 30 66 42Q50 30 34 42Q18 30 2 42Z", RED, INK, 2)
    + path("M34 42Q36 12 50 2Q64 12 66 42Q50 30 34 42Z", CARD, INK, 1.4)
)


def _stone(number: int, last: int) -> Point:
    """The path winds up the hill, ten stones a row, and ends at the top right."""
    row, back = divmod(last - number, 10)
    return 362 - 36 * (9 - back if row % 2 else back), 176 + min(104, 310 // (last // 10)) * row


@paints(Cliff)
def paint_cliff(canvas: Canvas, box: Box, pose: Pose[Cliff]) -> None:
    now = pose.now
    hill = path(
        "M0 150Q200 136 388 156L378 240L398 330L380 430L402 604H16Q0 604 0 588Z", "#B9A27C", DARK_WOOD, 2
    ) + path("M0 150Q200 136 388 156L380 190Q200 200 0 196Z", GRASS)
    coast = backdrop(canvas, box, SKY, PALE_SKY, cloud(90, 56, 0.8) + ground(box, 500, "#3F9BC4") + hill)
    last = now.last
    total = now.total
    coast.line([_stone(number, last) for number in range(last + 1)], SAND, 8)
    for number in range(last + 1):
        stone = PALE_GOLD if number <= total else CARD
        fill, ink = (RED, CARD) if number == last else (stone, INK)
        badge(coast, number, _stone(number, last), 16, fill, ink)
    walked = round(pose.tween(lambda state: state.total))
    if walked > last:
        sketch(coast, Box(408, 190 + 90 * pose.progress, 100, 96), (100, 96), _UMBRELLA)
        stand(coast, now.play.turn, (440, 360 + 90 * pose.progress), 100)
    else:
        x, y = _stone(walked, last)
        stand(coast, now.play.turn, (x, y - 10), 88)
    plates(coast, Box(8, 524, box.w - 16, 76), pose)
