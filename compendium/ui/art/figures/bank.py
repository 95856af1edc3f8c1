"""A bank's counter with the banker behind it, the scale of totals, and a circle for each stake."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.palette import CARD, GOLD, INK, PAPER, RED, SAND
from compendium.drawing.scenery import BRASS, DARK_WOOD, LEAF, WOOD, backdrop, badge, ground, sketch, stand
from compendium.drawing.shapes import circle, ellipse, path, rect, stroke
from compendium.geometry import Box, Point
from compendium.ui.art.figures import Pose

_HAT = ellipse(50, 68, 48, 11, "#23202B", CARD, 1) + path("M22 66L17 8Q50 -4 83 8L78 66Z", "#33303F", CARD, 1)
_HAT += path("M21 50Q50 58 79 50L78 65Q50 73 22 65Z", RED)
_HALL = (
    rect((40, 66, 432, 200), 0, "#24405A")
    + stroke("".join(f"M{x} 84V260" for x in (128, 152, 176, 336, 360, 384)), BRASS, 4)
    + "".join(rect((x, 76, 46, 190), 4, PAPER, INK, 1.5) for x in (50, 416))
    + stroke("".join(f"M{x + step} 90V250" for x in (50, 416) for step in (12, 23, 34)), SAND, 3)
    + path("M24 78V62L256 10L488 62V78Z", SAND, INK, 2)
    + circle(256, 48, 19, GOLD, BRASS, 4)
)
_COUNTER = rect((0, 0, 480, 18), 6, WOOD, INK, 1.5) + rect((8, 18, 464, 92), 0, DARK_WOOD, INK, 1.5)


def top_hat(canvas: Canvas, brim: Point, width: float, angle: float = 0) -> None:
    box = Box(brim[0] - width / 2, brim[1] - width * 0.7, width, width * 0.8)
    sketch(canvas, box, (100, 80), _HAT, angle=angle)


def scale_of_totals(canvas: Canvas, area: Box, pose: Pose) -> None:
    """3 to 18: green where the stakes win, and red, under a hat, where the bank does."""
    line, thrown = pose.now["line"], sum(pose.now["dice"])
    steps = dict(enumerate(area.columns(16, 1), 3))
    for total, step in steps.items():
        canvas.panel(step, LEAF if total < line else RED, 5)
        canvas.text(str(total), step.centre, 18, CARD, True, "centre")
    top_hat(canvas, (steps[15].cx, area.y - 6), 36)
    stand(canvas, None, (steps[6].cx, area.y - 1), 34)
    if thrown in steps:
        badge(canvas, thrown, steps[thrown].centre, 26, GOLD)


def paint(canvas: Canvas, box: Box, pose: Pose) -> None:
    banker = pose.now["banker"] or 0
    places = [(seat, place) for seat, place in enumerate(pose.now["places"]) if seat != banker]
    circles = "".join(ellipse(x, y - 8, 32, 32, seat_colour(seat), CARD, 3, 0.75) for seat, (x, y) in places)
    hall = backdrop(canvas, box, "#9CC3DC", "#9CC3DC", _HALL + ground(box, 350, "#2B4A5E", 0) + circles)
    stand(hall, banker, (256, 300), 180, sad=0 < sum(pose.now["dice"]) < pose.now["line"])
    top_hat(hall, (256, 138), 84)
    sketch(hall, Box(16, 254, 480, 110), (480, 110), _COUNTER)
    scale_of_totals(hall, Box(30, 310, 452, 42), pose)
