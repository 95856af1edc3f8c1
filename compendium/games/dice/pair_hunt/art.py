"""Paints the picture of Pair Hunt."""

from collections.abc import Sequence
from random import Random

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, CREAM, GOLD, INK
from compendium.drawing.scenery import DARK_WOOD, GRASS, SKIN, backdrop, face, ground, show_die, sketch
from compendium.drawing.shapes import around, circle, ellipse, mirrored, path, placed, stroke
from compendium.games.dice.art.hands import dice_row, value_badge
from compendium.games.dice.art.seats import cells
from compendium.games.dice.pair_hunt.display import Butterflies
from compendium.geometry import Box


def _butterfly(colour: str) -> str:
    wings = path("M2 0C20 -78 104 -84 98 -26C96 0 70 10 56 10C96 36 56 92 2 22Z", colour, INK, 2)
    half = wings + circle(44, 36, 10, CREAM) + stroke("M3 -44Q8 -66 20 -68", INK, 2)
    body = ellipse(0, 8, 8, 38, DARK_WOOD, INK, 1.6) + circle(0, -34, 13, SKIN, INK, 1.6) + face(0, -35, 0.9)
    return placed(mirrored(half) + body, 100, 72)


def _catch(canvas: Canvas, box: Box, seat: int, hand: Sequence[int], snap: float) -> None:
    """A hand without a pair is only a caterpillar."""
    box = box.fit(200 / 140)
    ordered = sorted(hand, key=hand.count, reverse=True)
    size = box.w * 0.24
    kinds = len(set(hand))
    sketch(canvas, box, (200, 140), _butterfly(seat_colour(seat)), 1 if 0 < kinds < 3 else 0.16)
    if kinds == 3:
        dice_row(canvas, hand, box.at(0.55, 0.62), size * 0.85)
        head = circle(20, 20, 18, GRASS, INK, 1.4) + face(20, 20, 1.2, True)
        sketch(canvas, Box.around(box.at(0.16, 0.56), size, size), (40, 40), head)
    elif hand:
        for side in (-1, 1):
            show_die(canvas, ordered[0], box.at(0.5 + side * (0.42 - 0.15 * snap), 0.33), size, -8 * side)
        whole = kinds == 1
        show_die(canvas, ordered[2], box.at(0.5, 0.66 if whole else 0.92), size if whole else size / 2)


@paints(Butterflies)
def paint_butterflies(canvas: Canvas, box: Box, pose: Pose[Butterflies]) -> None:
    now = pose.now
    rng = Random(2)
    bloom = around(circle(0, -7, 5, CARD), 5) + circle(0, 0, 4, GOLD)
    flowers = "".join(placed(bloom, rng.uniform(20, 492), rng.uniform(320, 590)) for _ in range(26))
    meadow = backdrop(canvas, box, "#FFF3C9", "#D9EFC2", ground(box, 300, "#B4DB8F", 22) + flowers)
    hand = now.made.hands[now.play.turn]
    snap = pose.progress if hand != pose.before.made.hands[now.play.turn] else 1
    _catch(meadow, Box(60, 14, box.w - 120, 268), now.play.turn, hand, snap)
    for seat, cell in cells(meadow, Box(12, 310, box.w - 24, 284), pose, 0.95):
        _catch(meadow, Box(cell.x, cell.y + 22, cell.w, cell.h - 28), seat, now.made.hands[seat], 1)
        value_badge(meadow, pose, seat, (cell.cx, cell.y + 18), 17)
