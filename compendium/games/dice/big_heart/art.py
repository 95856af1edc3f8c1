"""Paints the picture of Big Heart."""

from collections.abc import Collection
from math import pi, sin

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, SOFT_INK, mix
from compendium.drawing.scenery import backdrop, badge, dissolve
from compendium.drawing.shapes import circle, path, stroke
from compendium.games.dice.art.seats import cells
from compendium.games.dice.big_heart.display import Hearts
from compendium.geometry import Box

_OUTLINE = "M100 44C86 6 8 0 6 62C4 116 70 150 100 184C130 150 196 116 194 62C192 0 114 6 100 44Z"
_PARTS = (
    "M100 44C86 6 8 0 6 62L100 92Z",
    "M6 62C5 92 24 115 47 135L100 92Z",
    "M47 135C66 152 87 169 100 184V92Z",
)
_LABELS = ((58, 50), (46, 98), (82, 134), (118, 134), (154, 98), (142, 50))


def _heart(seat: int, filled: Collection[int]) -> str:
    def part(number: int) -> str:
        shape = path(
            _PARTS[min(number - 1, 6 - number)],
            mix(seat_colour(seat), CARD, 0.08 * (number % 3)) if number in filled else CARD,
            "#D98A9A",
            1.6,
        )
        return shape if number <= 3 else f'<g transform="translate(200 0) scale(-1 1)">{shape}</g>'

    return "".join(map(part, range(1, 7))) + stroke(_OUTLINE, "#B3243F", 4.5)


@paints(Hearts)
def paint_hearts(canvas: Canvas, box: Box, pose: Pose[Hearts]) -> None:
    lace = "".join(circle(x, y, 9, CARD) for x in range(16, 500, 20) for y in (14, box.h - 14))
    card = backdrop(canvas, box, "#FFD9DF", "#FFC1CD", lace)
    hearts = {}
    for seat, cell in cells(card, Box(12, 26, box.w - 24, box.h - 52), pose, 0.9):
        heart = hearts[seat] = cell.fit(200 / 190)
        filled = pose.now.hearts[seat]
        dissolve(
            card,
            heart,
            (200, 190),
            _heart(seat, pose.before.hearts[seat]),
            _heart(seat, filled),
            pose.progress,
        )
        for number, (across, down) in enumerate(_LABELS, 1):
            card.text(
                str(number),
                heart.at(across / 200, down / 190),
                heart.w * 0.14,
                CARD if number in filled else SOFT_INK,
                True,
                "centre",
            )
    if pose.now.gift and pose.progress < 1 and pose.now.hearts != pose.before.hearts:
        giver, taker, number = pose.now.gift
        x, y = hearts[giver].centre
        to_x, to_y = hearts[taker].centre
        badge(
            card,
            number,
            (pose.between(x, to_x), pose.between(y, to_y) - 40 * sin(pi * pose.progress)),
            26,
            GOLD,
        )
