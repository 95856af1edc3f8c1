"""A mill board burnt into maple, and the mills that have just been closed on it."""

from itertools import pairwise
from math import atan2, degrees, dist

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import GOLD, INK, MAPLE, SOFT_INK, WHITE, mix
from compendium.drawing.shapes import around, circle, leaf, path, placed, stroke, through
from compendium.games.boards.art import lay_board, letter_edges
from compendium.games.boards.mill.display import Lines, MillBoard, Pattern
from compendium.geometry import Box, Point

_VIEW, _BURNT = 560, "#6B4226"
_BOLT = "M4 34L62 18L57 32L122 8L116 26L196 4L104 52L110 36L44 60L49 44L4 52Z"


def _lines(lines: Lines, size: int, colour: str) -> str:
    side = _VIEW / size
    at = {(file, rank): ((file + 0.5) * side, (rank + 0.5) * side) for line in lines for file, rank in line}
    strokes = (stroke(through((at[a], at[b])), colour, 6) for line in lines for a, b in pairwise(line))
    return "".join(strokes) + "".join(circle(*point, 11, colour) for point in at.values())


def _burnt(width: int, pattern: Pattern) -> Surface:
    faint = mix(MAPLE, _BURNT, 0.16)
    body = _lines(pattern.unused_lines, pattern.size, faint)
    if pattern.rosette:
        rosette = around(path(leaf(8, 34, 15), mix(MAPLE, _BURNT, 0.3)), 8) + circle(0, 0, 5, faint)
        body += placed(rosette, _VIEW / 2, _VIEW / 2)
    return svg(width, (_VIEW, _VIEW), body + _lines(pattern.lines, pattern.size, _BURNT))


def _bolt(width: int) -> Surface:
    return svg(width, (200, 64), path(_BOLT, GOLD, INK, 1.2) + placed(path(_BOLT, WHITE), 30, 11, 0.66))


def _band(width: int, length: float) -> Surface:
    """It is 100 units across."""
    line = f"M50 50H{length - 50}"
    return svg(width, (length, 100), stroke(line, INK, 98) + stroke(line, GOLD, 93))


def _light(canvas: Canvas, start: Point, end: Point, stone: float, strike: float | None) -> None:
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    angle, girth = degrees(atan2(end[1] - start[1], end[0] - start[0])), stone * 1.22
    length = dist(start, end) + girth
    canvas.put(art(_band, round(100 * length / girth)), middle, length, angle)
    if strike is not None:
        canvas.put(art(_bolt), middle, length * 1.2, angle + 8, opacity=min(1, 3 * strike))


@paints(MillBoard)
def paint_board(canvas: Canvas, box: Box, pose: Pose[MillBoard]) -> None:
    board = pose.now
    lay_board(canvas, box, MAPLE)
    canvas.put(art(_burnt, board.pattern), box.centre, box.w)
    letter_edges(canvas, box, board.pattern.size, board.turned, SOFT_INK)
    for start, end in board.lit:
        _light(canvas, start, end, board.stone, pose.progress if board.lightning else None)
