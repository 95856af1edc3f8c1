"""Paints the picture of Progression."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import GOLD, INK, PALE_GOLD
from compendium.drawing.scenery import backdrop, ground, show_die, sketch, stand
from compendium.drawing.shapes import path
from compendium.games.dice.art.seats import hop, score_bars
from compendium.games.dice.progression.display import Podium
from compendium.geometry import Box


@paints(Podium)
def paint_podium(canvas: Canvas, box: Box, pose: Pose[Podium]) -> None:
    now = pose.now
    step = pose.tween(lambda state: state.wanted) / 2 - 1
    hall = backdrop(canvas, box, "#1E5F74", "#2F8A9A", ground(box, 430, "#17495A", 0))
    middle = 100 + 156 * step
    sketch(
        hall, Box(middle - 96, 4, 192, 426), (192, 426), path("M80 0H112L192 426H0Z", PALE_GOLD, opacity=0.3)
    )
    for index, number in enumerate((2, 4, 6)):
        block = Box(24 + 156 * index, 320 - 70 * index, 152, 110 + 70 * index)
        lit = number == now.wanted
        hall.panel(block, GOLD if lit else "#A9C9CF", 8, INK, 2, Shadow.RESTING)
        show_die(hall, number, (block.cx, block.y + 56), 88, opacity=1 if lit else 0.6)
    seats = len(now.play.names)
    for seat in range(seats):
        x = middle + (seat - (seats - 1) / 2) * min(54, 130 / seats)
        stand(hall, seat, (x, 322 - 70 * step - 24 * hop(pose, seat)), 112 if seat == now.play.turn else 88)
    score_bars(hall, Box(20, 448, box.w - 40, 140), pose)
