"""Places for the seats in a picture, with their names and points."""

from collections.abc import Iterator, Sequence
from math import ceil, pi, sin

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, GOLD, PALE_GOLD, PAPER, SAND
from compendium.drawing.tokens import token
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL
from compendium.geometry import Box, Point

_ROOM_FOR_A_PLATE = 100
Scores = Sequence[object] | None
"""What stands after each name, if anything."""


def gliding_points(pose: Pose[Illustration], seat: int) -> float:
    """A seat's points on their way from what they were."""
    return pose.tween(lambda state: state.play.points[seat])


def hop(pose: Pose[Illustration], seat: int) -> float:
    """How high a seat is off the ground while its points change, from 0 to 1."""
    return sin(pi * pose.progress) if pose.now.play.points[seat] != pose.before.play.points[seat] else 0


def name_plate(
    canvas: Canvas,
    pose: Pose[Illustration],
    seat: int,
    at: Point,
    width: float,
    score: object = None,
    lit: bool = False,
) -> None:
    """A seat's token and name, and perhaps a number; gold if `lit`, and while it is that seat's turn."""
    name = pose.say(pose.now.play.names[seat])
    number = "" if score is None else str(score).replace("-", "−")
    end = canvas.measure(number, 18, True) + (7 if number else 0)
    plate = Box.around(at, min(width, canvas.measure(name, 16, True) + end + 46), 28)
    lit = lit or seat == pose.now.play.turn
    canvas.panel(plate, PALE_GOLD if lit else CARD, 14, GOLD if lit else None, 2.5, Shadow.CONTACT)
    canvas.put(art(token, seat), (plate.x + 17, plate.cy), 20)
    canvas.text(name, (plate.x + 31, plate.cy - 1), 16, bold=True, width=plate.w - end - 41)
    canvas.text(number, (plate.right - 11, plate.cy - 1), 18, seat_colour(seat), True, "right")


def cells(
    canvas: Canvas, area: Box, pose: Pose[Illustration], aspect: float, scores: Scores = None
) -> Iterator[tuple[int, Box]]:
    """A box for each seat, as large as will fit, over that seat's name plate."""
    for seat, cell in enumerate(area.tiles(len(pose.now.play.names), aspect, 8)):
        yield seat, Box(cell.x, cell.y, cell.w, cell.h - 32)
        name_plate(canvas, pose, seat, (cell.cx, cell.bottom - 16), cell.w, scores[seat] if scores else None)


def lanes(
    canvas: Canvas, area: Box, pose: Pose[Illustration], tallest: float, scores: Scores = None
) -> Iterator[tuple[int, Box]]:
    """A strip for each seat: under its name plate, or beside it when there are many."""
    count = len(pose.now.play.names)
    for seat, row in enumerate(Box.around(area.centre, area.w, min(area.h, tallest * count)).rows(count, 6)):
        score = scores[seat] if scores else None
        if row.h >= 96:
            name_plate(canvas, pose, seat, (row.cx, row.y + 17), row.w, score)
            yield seat, Box(row.x, row.y + 36, row.w, row.h - 38)
        else:
            name_plate(canvas, pose, seat, (row.x + 64, row.cy), 128, score)
            yield seat, Box(row.x + 134, row.y, row.w - 134, row.h)


def plates(canvas: Canvas, area: Box, pose: Pose[Illustration], scores: Scores = None) -> None:
    """Every seat's name plate, in one row or two."""
    count = len(pose.now.play.names)
    rows = Box.around(area.centre, area.w, 72).rows(2) if count > 3 else [area]
    places = [place for row in rows for place in row.columns(ceil(count / len(rows)), 4)]
    for seat in range(count):
        name_plate(canvas, pose, seat, places[seat].centre, places[seat].w, scores[seat] if scores else None)


def plates_under(canvas: Canvas, pose: Pose[Illustration], columns: Sequence[Box], y: float) -> None:
    """Each seat's name plate under its own column; narrow ones take turns at two rows."""
    for seat, column in enumerate(columns):
        if column.w >= _ROOM_FOR_A_PLATE:
            name_plate(canvas, pose, seat, (column.cx, y), column.w - 4)
            continue
        left, right = max(4, column.cx - column.w + 2), min(PANEL.w - 4, column.cx + column.w - 2)
        name_plate(canvas, pose, seat, ((left + right) / 2, y + (15 if seat % 2 else -15)), right - left)


def score_bars(canvas: Canvas, area: Box, pose: Pose[Illustration], goal: float | None = None) -> None:
    """A paper with a bar for each seat, which shows who is ahead."""
    points = pose.now.play.points
    canvas.panel(area, PAPER, 12, shadow=Shadow.CONTACT)
    halves = area.inset(12, 8).columns(2 if len(points) > 4 else 1, 16)
    rows = [row for half in halves for row in half.rows(ceil(len(points) / len(halves)))]
    for seat, (score, row) in enumerate(zip(points, rows, strict=False)):
        bar = Box(row.x + 28, row.cy - 7, row.w - 70, 14)
        canvas.put(art(token, seat), (row.x + 11, row.cy), min(24, row.h))
        canvas.panel(bar, SAND, 7)
        length = bar.w * min(1, gliding_points(pose, seat) / (goal or max(*points, 1)))
        if length > 2:
            canvas.panel(Box(bar.x, bar.y, length, bar.h), seat_colour(seat), 7)
        canvas.text(str(score), (row.right, row.cy - 1), 18, bold=True, align="right")
