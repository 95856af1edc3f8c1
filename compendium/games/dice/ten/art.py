"""Paints the picture of Ten."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.conjuror import top_hat
from compendium.drawing.figures import Pose, paints
from compendium.drawing.palette import CARD, GOLD, INK, PAPER, RED, SAND
from compendium.drawing.scenery import BRASS, DARK_WOOD, LEAF, WOOD, backdrop, badge, ground, sketch, stand
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.games.dice.ten.display import BankCounter, Banking
from compendium.geometry import Box

_HALL = (
    rect((40, 66, 432, 200), 0, "#24405A")
    + stroke("".join(f"M{x} 84V260" for x in (128, 152, 176, 336, 360, 384)), BRASS, 4)
    + "".join(rect((x, 76, 46, 190), 4, PAPER, INK, 1.5) for x in (50, 416))
    + stroke("".join(f"M{x + step} 90V250" for x in (50, 416) for step in (12, 23, 34)), SAND, 3)
    + path("M24 78V62L256 10L488 62V78Z", SAND, INK, 2)
    + circle(256, 48, 19, GOLD, BRASS, 4)
)
_COUNTER = rect((0, 0, 480, 18), 6, WOOD, INK, 1.5) + rect((8, 18, 464, 92), 0, DARK_WOOD, INK, 1.5)


def scale_of_totals(canvas: Canvas, area: Box, pose: Pose[Banking]) -> None:
    """3 to 18: green where the stakes win, and red, under a hat, where the bank does."""
    line = pose.now.line
    thrown = sum(pose.now.play.dice)
    steps = dict(enumerate(area.columns(16, 1), 3))
    for total, step in steps.items():
        canvas.panel(step, LEAF if total < line else RED, 5)
        canvas.text(str(total), step.centre, 18, CARD, True, "centre")
    top_hat(canvas, (steps[15].cx, area.y - 6), 36)
    stand(canvas, None, (steps[6].cx, area.y - 1), 34)
    if thrown in steps:
        badge(canvas, thrown, steps[thrown].centre, 19, GOLD)


@paints(BankCounter)
def paint_bank_counter(canvas: Canvas, box: Box, pose: Pose[BankCounter]) -> None:
    banker = pose.now.banker or 0
    places = [(seat, place) for seat, place in enumerate(pose.now.places) if seat != banker]
    circles = "".join(ellipse(x, y - 8, 32, 32, seat_colour(seat), CARD, 3, 0.75) for seat, (x, y) in places)
    hall = backdrop(canvas, box, "#9CC3DC", "#9CC3DC", _HALL + ground(box, 350, "#2B4A5E", 0) + circles)
    stand(hall, banker, (256, 300), 180, sad=0 < sum(pose.now.play.dice) < pose.now.line)
    top_hat(hall, (256, 138), 84)
    sketch(hall, Box(16, 254, 480, 110), (480, 110), _COUNTER)
    scale_of_totals(hall, Box(30, 310, 452, 42), pose)
