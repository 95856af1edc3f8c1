"""Paints the picture of Doubles."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, INK
from compendium.drawing.scenery import DARK_WOOD, SKIN, WOOD, backdrop, face, show_die, sketch
from compendium.drawing.shapes import circle, path
from compendium.games.dice.art.seats import lanes
from compendium.games.dice.doubles.display import Nursery
from compendium.geometry import Box


@paints(Nursery)
def paint_nursery(canvas: Canvas, box: Box, pose: Pose[Nursery]) -> None:
    dots = "".join(
        circle(30 + 56 * (n % 9) - 14 * (n // 9 % 2), 28 + 50 * (n // 9), 5, CARD, opacity=0.7)
        for n in range(108)
    )
    wall = backdrop(canvas, box, "#FBE0E4", "#F6CDD6", dots)
    for seat, lane in lanes(wall, Box(16, 12, box.w - 32, box.h - 24), pose, 200, pose.now.play.points):
        twins = pose.now.twins[seat]
        earlier = len(pose.before.twins[seat])
        wall.panel(Box(lane.x, lane.bottom - 12, lane.w, 12), WOOD, 4, DARK_WOOD, 1.5, Shadow.RESTING)
        pitch = min(lane.h * 1.25, (lane.w - 10) / max(3, len(twins)))
        size = min(pitch * 0.44, (lane.h - 14) / 1.55)
        for index, pips in enumerate(twins):
            drop = 30 * (1 - pose.progress) if index >= earlier else 0
            for side in (-0.47, 0.47):
                x, y = lane.x + 5 + pitch * (index + 0.5) + side * size, lane.bottom - 12 - size * 0.46 - drop
                head = (
                    circle(20, 22, 16, SKIN, INK, 1.2)
                    + path("M4 19Q6 2 20 2Q34 2 36 19Q20 9 4 19Z", seat_colour(seat))
                    + face(20, 25)
                )
                sketch(wall, Box.around((x, y - size * 0.74), size * 0.72, size * 0.72), (40, 40), head)
                show_die(wall, pips, (x, y), size)
