"""Paints the picture of Ladder."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD
from compendium.drawing.scenery import (
    DARK_WOOD,
    GRASS,
    PALE_SKY,
    SKY,
    WOOD,
    backdrop,
    badge,
    cloud,
    ground,
    stand,
)
from compendium.drawing.shapes import rect, stroke
from compendium.games.dice.art.seats import gliding_points, hop, plates
from compendium.games.dice.ladder.display import Stepladder
from compendium.geometry import Box, Point


def _rung(step: float) -> Point:
    """Where a climber stands after so many steps."""
    height = min(step, 13 - step, 6)
    side = max(-1, min(1, 2 * (step - 6.5)))
    return 256 + side * (188 - 22 * height), 508 - 66 * height


@paints(Stepladder)
def paint_stepladder(canvas: Canvas, box: Box, pose: Pose[Stepladder]) -> None:
    rails = "M8 516L170 76M112 516L236 76M504 516L342 76M400 516L276 76"
    rungs = "".join(f"M{x - 44} {y}H{x + 44}" for x, y in map(_rung, range(1, 13)))
    ladder = (
        stroke(rails + rungs, DARK_WOOD, 13)
        + stroke(rails + rungs, WOOD, 9)
        + rect((156, 64, 200, 16), 6, WOOD, DARK_WOOD, 2)
    )
    scene = backdrop(
        canvas, box, SKY, PALE_SKY, cloud(70, 70) + cloud(440, 120, 0.8) + ground(box, 506, GRASS) + ladder
    )
    points = pose.now.play.points
    for step, number in enumerate(pose.now.rungs, 1):
        x, y = _rung(step)
        wanted = step == points[pose.now.play.turn] + 1
        badge(scene, number, (x, y + 6), 21 if wanted else 14, GOLD if wanted else CARD)
    for seat in range(len(points)):
        x, y = _rung(gliding_points(pose, seat))
        sharing = [other for other, steps in enumerate(points) if steps == points[seat]]
        if len(sharing) == 1:
            x += 28 if x > 256 else -28
        else:
            x += (sharing.index(seat) - (len(sharing) - 1) / 2) * min(30, 100 / len(sharing))
        stand(scene, seat, (x, y - 3 - 14 * hop(pose, seat)), 74)
    plates(scene, Box(8, 524, box.w - 16, 76), pose, points)
