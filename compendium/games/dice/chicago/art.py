"""Paints the picture of Chicago."""

from random import Random

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, INK, PALE_GOLD, mix
from compendium.drawing.scenery import backdrop, ground, stand
from compendium.drawing.shapes import circle, rect
from compendium.games.dice.art.hands import dice_row, gliding_value, price_tags, tagged_columns, value_badge
from compendium.games.dice.chicago.display import Skyline
from compendium.geometry import Box

_STREET = 510


def _city() -> str:
    rng = Random(3)
    stars = "".join(circle(rng.uniform(10, 500), rng.uniform(10, 330), 1.4, CREAM) for _ in range(50))
    heights = [rng.randint(70, 210) for _ in range(12)]
    return stars + "".join(
        rect((4 + 42 * i, _STREET - h, 40, h), 2, "#39386F") for i, h in enumerate(heights)
    )


def _tower(canvas: Canvas, block: Box, colour: str) -> None:
    canvas.fill(block.inset(-1.5), INK)
    canvas.fill(block, colour)
    canvas.fill(Box(block.x - 3, block.y - 3, block.w + 6, 6), mix(colour, CARD, 0.5))
    for floor in range(int((block.h - 6) // 20)):
        for window in Box(block.x + 7, block.bottom - 18 - 20 * floor, block.w - 14, 11).columns(
            int(block.w // 18), 6
        ):
            canvas.fill(window, PALE_GOLD if (floor * 3 + int(window.x)) % 5 else mix(colour, INK, 0.5))


@paints(Skyline)
def paint_skyline(canvas: Canvas, box: Box, pose: Pose[Skyline]) -> None:
    city = backdrop(canvas, box, "#14173F", "#8A4F86", _city() + ground(box, _STREET, "#23222F", 0))
    sign = Box(70, 16, box.w - 140, 58)
    city.panel(sign, "#1B1030", 18, "#FF6FB5", 4)
    city.text(pose.say(pose.now.made.sign), sign.centre, 30, "#FFE98A", True, "centre", sign.w - 30)
    price_tags(city, Box(30, 82, box.w - 60, 96), pose.now.worths)
    for seat, lot in tagged_columns(city, Box(14, 0, box.w - 28, _STREET + 34), pose):
        height = 8 + 0.76 * gliding_value(pose, seat)
        width = min(110, lot.w - 10)
        _tower(city, Box(lot.cx - width / 2, _STREET - height, width, height), seat_colour(seat))
        if pose.now.made.hands[seat]:
            value_badge(city, pose, seat, (lot.cx, _STREET - height - 28), min(26, lot.w / 2.5))
        else:
            stand(city, seat, (lot.cx, _STREET - height - 2), 70)
        dice_row(city, pose.now.made.hands[seat], (lot.cx, _STREET + 20), min(30, lot.w / 3.4))
