"""The kit from which the dice games' pictures are put together.

Their state always has `names`, `turn`, `points`, `dice` and `round`.
"""

from collections.abc import Iterator, Sequence
from math import pi, sin

from compendium.drawing import palette
from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, GOLD
from compendium.drawing.tokens import token
from compendium.geometry import Box, Point
from compendium.ui.art.figures import Pose


def tween(pose: Pose, key: str, seat: int | None = None) -> float:
    """A number of the state, or a seat's, on its way from what it was."""
    was, now = (side[key] if seat is None else side[key][seat] for side in (pose.before, pose.now))
    return float(was + (now - was) * pose.progress * pose.progress * (3 - 2 * pose.progress))


def hop(pose: Pose, seat: int) -> float:
    """How high a seat is off the ground while its points change, from 0 to 1."""
    return sin(pi * pose.progress) if pose.now["points"][seat] != pose.before["points"][seat] else 0


def name_plate(canvas: Canvas, pose: Pose, seat: int, at: Point, width: float, score: object = None) -> None:
    """A seat's token and name, and perhaps a number; gold while it is that seat's turn."""
    name, figure = pose.now["names"][seat], "" if score is None else str(score).replace("-", "−")
    end = canvas.measure(figure, 18, True) + 7 * bool(figure)
    plate = Box.around(at, min(width, canvas.measure(name, 16, True) + end + 46), 30)
    lit = seat == pose.now["turn"]
    canvas.panel(plate, palette.PALE_GOLD if lit else CARD, 15, GOLD if lit else None, 2.5, Shadow.CONTACT)
    canvas.put(art(token, seat), (plate.x + 17, plate.cy), 20)
    canvas.text(name, (plate.x + 31, plate.cy - 1), 16, bold=True, width=plate.w - end - 41)
    canvas.text(figure, (plate.right - 11, plate.cy - 1), 18, seat_colour(seat), True, "right")


def cells(
    canvas: Canvas, area: Box, pose: Pose, aspect: float, scores: Sequence[object] | None = None
) -> Iterator[tuple[int, Box]]:
    """A box for each seat, as large as will fit, over that seat's name plate."""
    for seat, cell in enumerate(area.tiles(len(pose.now["names"]), aspect, 8)):
        yield seat, Box(cell.x, cell.y, cell.w, cell.h - 32)
        name_plate(canvas, pose, seat, (cell.cx, cell.bottom - 16), cell.w, scores and scores[seat])


def lanes(
    canvas: Canvas, area: Box, pose: Pose, tallest: float, scores: Sequence[object] | None = None
) -> Iterator[tuple[int, Box]]:
    """A strip for each seat: under its name plate, or beside it when there are many."""
    count = len(pose.now["names"])
    for seat, row in enumerate(Box.around(area.centre, area.w, min(area.h, tallest * count)).rows(count, 6)):
        score = scores and scores[seat]
        if row.h >= 96:
            name_plate(canvas, pose, seat, (row.cx, row.y + 17), row.w, score)
            yield seat, Box(row.x, row.y + 36, row.w, row.h - 38)
        else:
            name_plate(canvas, pose, seat, (row.x + 64, row.cy), 128, score)
            yield seat, Box(row.x + 134, row.y, row.w - 134, row.h)


def plates(canvas: Canvas, area: Box, pose: Pose, scores: Sequence[object] | None = None) -> None:
    """Every seat's name plate, in one row or two."""
    count = len(pose.now["names"])
    rows = Box.around(area.centre, area.w, 72).rows(2) if count > 3 else [area]
    places = [place for row in rows for place in row.columns(-(-count // len(rows)), 4)]
    for seat in range(count):
        name_plate(canvas, pose, seat, places[seat].centre, places[seat].w, scores and scores[seat])


def race(canvas: Canvas, area: Box, pose: Pose, goal: float | None = None) -> None:
    """A paper with a bar for each seat, which shows who is ahead."""
    points = pose.now["points"]
    canvas.panel(area, palette.PAPER, 12, shadow=Shadow.CONTACT)
    halves = area.inset(12, 8).columns(1 + (len(points) > 4), 16)
    rows = [row for half in halves for row in half.rows(-(-len(points) // len(halves)))]
    for seat, (score, row) in enumerate(zip(points, rows, strict=False)):
        bar = Box(row.x + 28, row.cy - 7, row.w - 70, 14)
        canvas.put(art(token, seat), (row.x + 11, row.cy), min(24, row.h))
        canvas.panel(bar, palette.SAND, 7)
        if (length := bar.w * min(1, tween(pose, "points", seat) / (goal or max(*points, 1)))) > 2:
            canvas.panel(Box(bar.x, bar.y, length, bar.h), seat_colour(seat), 7)
        canvas.text(str(score), (row.right, row.cy - 1), 18, bold=True, align="right")
