"""Paints the pictures of Heads or Tails."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PAPER, RED, SOFT_INK, mix
from compendium.drawing.scenery import BRASS, DARK_WOOD, backdrop, badge, ground, show_die, sketch
from compendium.drawing.shapes import circle, dashed, path, placed, polar, rect, squashed, through
from compendium.games.dice.art.seats import score_bars
from compendium.games.dice.heads_or_tails.display import Booth, Coin, Needle
from compendium.geometry import Box

_RADIUS = 226


@paints(Booth)
def paint_booth(canvas: Canvas, box: Box, pose: Pose[Booth]) -> None:
    stripes = "".join(rect((22 + 54 * i, 0, 27, 450), 0, CARD, opacity=0.1) for i in range(9))
    booth = backdrop(canvas, box, "#2C4E8A", "#3F73B5", stripes + ground(box, 450, "#1D3560", 0))
    score_bars(booth, Box(20, 464, box.w - 40, 126), pose)


def _angle(total: float) -> float:
    return (total - 10.5) * 180 / 16


@paints(Needle)
def paint_needle(canvas: Canvas, box: Box, pose: Pose[Needle]) -> None:
    wedges = ""
    for total in range(3, 19):
        left, right = (polar(_RADIUS, _angle(total + side)) for side in (-0.5, 0.5))
        wedges += path(
            through([(0, 0), left, right]) + "Z", GOLD if 13 <= total <= 15 else PAPER, HAIRLINE, 1.5
        )
    rim = path("M-234 8V0A234 234 0 0 1 234 0V8Z", BRASS, INK, 2)
    sketch(canvas, box, (box.w, box.h), placed(rim + wedges, box.w / 2, box.h - 12))
    dial = canvas.shifted(box.cx, box.bottom - 12)
    for total in range(3, 19):
        scores = 13 <= total <= 15
        dial.text(
            str(total),
            polar(_RADIUS - 26, _angle(total)),
            28 if scores else 21,
            INK if scores else SOFT_INK,
            True,
            "centre",
        )
    dial.line([(0, 0), polar(_RADIUS - 50, _angle(max(2.6, pose.tween(lambda state: state.total))))], RED, 7)
    badge(dial, pose.now.total or "?", (0, -8), 30, GOLD if 13 <= pose.now.total <= 15 else CARD)


@paints(Coin)
def paint_coin(canvas: Canvas, box: Box, pose: Pose[Coin]) -> None:
    spins = pose.now.turned != pose.before.turned
    side = pose.before if spins and pose.progress < 0.5 else pose.now
    width = max(0.1, round(abs(1 - 2 * pose.progress), 1)) if spins else 1
    metal = "#C9D1D9" if side.turned else BRASS
    coin = circle(0, 0, 48, metal, INK, 1.6) + dashed(
        circle(0, 0, 42, mix(metal, CARD, 0.35), DARK_WOOD, 2), 2, 4
    )
    sketch(canvas, box, (100, 100), placed(squashed(coin, width, 1), 50, 50))
    if width > 0.6:
        show_die(canvas, side.face, box.centre, box.w * 0.58)
    if side.face and width == 1:
        show_die(canvas, 7 - side.face, box.at(0.87, 0.87), 36)
