"""Paints the picture of English Pass."""

from math import pi, sin

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, RED, SAND
from compendium.drawing.scenery import PALE_SKY, SKY, backdrop, badge, cloud, ground, sketch, stand
from compendium.drawing.shapes import ellipse, path, stroke, through
from compendium.games.dice.english_pass.display import MountainPass
from compendium.geometry import Box, Point

_MOUNTAINS = (
    cloud(256, 44, 0.9)
    + path("M0 170L104 24L256 130L400 16L512 160V460H0Z", "#8493A8")
    + path("M104 24L256 130L170 250L120 110ZM400 16L512 160V280L420 110Z", "#6E7D94")
    + path("M104 24L160 63L126 60L110 84L90 62L68 74ZM400 16L442 70L416 60L398 82L380 58L340 64Z", CARD)
)


def _track(count: int) -> dict[int, Point]:
    """Four stones to a bend, from the valley upwards."""
    totals = range(count, 6 * count + 1)
    rise = 264 / ((len(totals) - 1) // 4 + 0.3)
    across = [step % 4 if step // 4 % 2 == 0 else 3 - step % 4 for step in range(len(totals))]
    return {
        total: (76 + 116 * across[step], 352 - rise * (step // 4 + step % 4 * 0.1))
        for step, total in enumerate(totals)
    }


@paints(MountainPass)
def paint_mountain_pass(canvas: Canvas, box: Box, pose: Pose[MountainPass]) -> None:
    now = pose.now
    stones = _track(now.dice_count)
    thrown = sum(now.play.dice)
    seat = now.shooter
    valley = ground(box, 280, "#7FAE6A", 30) + ground(box, 396, "#4E8A4B")
    road = stroke(through(stones.values()), SAND, 16) + ellipse(256, 432, 84, 22, "#35663A")
    hills = backdrop(canvas, box, SKY, PALE_SKY, _MOUNTAINS + valley + road)
    for total, at in stones.items():
        fill = {now.point: GOLD, 7: RED}.get(total, CARD)
        badge(hills, total, at, 22 if fill == CARD else 28, fill, CARD if total == 7 else INK)
    if now.point:
        x, y = stones[now.point]
        flag = stroke("M4 4V78", INK, 4) + path("M6 4L56 20L6 38Z", seat_colour(seat), CARD, 2)
        sketch(hills, Box(x + 24, y - 66, 54, 72), (60, 80), flag)
    (x0, y0), (x1, y1) = (stones.get(sum(side.play.dice), (76, 420)) for side in (pose.before, now))
    along = pose.progress
    lost = thrown == 7 and bool(now.point)
    leap = 0 if (x0, y0) == (x1, y1) else 40 * sin(pi * along)
    stand(hills, seat, (x0 + (x1 - x0) * along - 42, y0 + (y1 - y0) * along + 14 - leap), 84, sad=lost)
    badge(hills, now.pot, (366, 426), 23)
