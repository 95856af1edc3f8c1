"""Paints the goose's board, and the card beside it."""

from itertools import pairwise
from math import atan2, degrees

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.icons import icon
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab
from compendium.drawing.palette import CARD, GOLD, INK, MAPLE, PALE_GOLD, SAND
from compendium.drawing.shapes import path, placed, rect, stroke, through
from compendium.games.race.art import draw_news
from compendium.games.race.goose.art_signs import SIGNS
from compendium.games.race.goose.display import COLUMNS, ROWS, GooseBoard, GooseNews, cells
from compendium.geometry import Box

_VIEW, _MARGIN = Box(0, 0, 675, 609), 10
_CENTRES = [_VIEW.at((x + 0.5) / COLUMNS, (y + 0.5) / ROWS) for x, y in cells()]
_HEDGE, _EDGE = "#3F7F42", "#7A5630"
_GOOD, _BAD = "#CDE9F7", "#F7CDBE"
_TINTS = {"goose": PALE_GOLD, "pond": GOLD, "bridge": _GOOD, "dice 26": _GOOD, "dice 53": _GOOD}


def _paintwork(width: int, painted: tuple[tuple[int, str], ...]) -> Surface:
    line, pictures = through(_CENTRES), dict(painted)
    body = rect(_VIEW, 14, _HEDGE) + stroke(line, _EDGE, 64) + stroke(line, SAND, 61)
    for square, (x, y) in enumerate(_CENTRES[1:], 1):
        picture = pictures.get(square)
        tint = _TINTS.get(picture, _BAD) if picture else CARD
        body += rect(Box.around((x, y), 60, 64), 15, tint, _EDGE, 1.2)
        body += placed(SIGNS[picture], x - 24, y - 22, 0.52) if picture else ""
    for (x, y), (to_x, to_y) in pairwise(_CENTRES[1:]):
        heading = degrees(atan2(to_y - y, to_x - x))
        body += placed(path("M-3 -6L4 0L-3 6Z", _EDGE, _EDGE), (x + to_x) / 2, (y + to_y) / 2, angle=heading)
    return svg(width, (_VIEW.w, _VIEW.h), body)


def _number(canvas: Canvas, box: Box, board: GooseBoard) -> None:
    pictures = dict(board.pictures)
    for square, (x, y) in enumerate(_CENTRES[1:], 1):
        x, y = box.at(x / _VIEW.w, y / _VIEW.h)
        if target := board.arrows.get(square):
            canvas.panel(Box.around((x + 6, y + 35), 46, 20), CARD, 10, _EDGE, 1.2)
            canvas.put(art(icon, "arrow", INK), (x - 7, y + 35), 15)
            canvas.text(str(target), (x + 14, y + 34), 15, INK, True, "centre")
        if square in pictures:
            canvas.disc((x - 21, y - 27), 12.5, CARD, _EDGE, 1.2)
            canvas.text(str(square), (x - 21, y - 28), 15, INK, True, "centre")
        else:
            canvas.text(str(square), (x, y - 1), 27, INK, True, "centre")


@paints(GooseBoard)
def paint_board(canvas: Canvas, box: Box, pose: Pose[GooseBoard]) -> None:
    board, nest = Box(box.x - _MARGIN, box.y - _MARGIN, box.w + 2 * _MARGIN, box.h + 25), pose.now.nest
    canvas.put(art(slab, board.w / board.h, MAPLE, 0.03, 12), board.centre, board.w, shadow=Shadow.RAISED)
    gangway = box.at(0, 1 - 0.5 / ROWS)
    canvas.panel(Box(nest.cx, gangway[1] - 34, box.x + 8 - nest.cx, 68), SAND, 0, _EDGE, 2)
    canvas.panel(nest, "#E9CB72", 26, _EDGE, 2, Shadow.RESTING)
    canvas.text(pose.say(pose.now.start), (nest.cx, nest.y + 17), 18, INK, True, "centre")
    canvas.put(art(_paintwork, pose.now.pictures), box.centre, box.w)
    _number(canvas, box, pose.now)


@paints(GooseNews)
def paint_news(canvas: Canvas, box: Box, pose: Pose[GooseNews]) -> None:
    draw_news(canvas, box, SIGNS[pose.now.picture], pose.say(pose.now.line))
