"""The boards' own woodwork: the chequered board, and the trays and racks beside it."""

from random import Random
from string import ascii_lowercase

from pygame import Rect, Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, blank
from compendium.drawing.materials import slab, wood
from compendium.drawing.palette import CREAM, DARK_SQUARE, GOLD, LIGHT_SQUARE
from compendium.drawing.tokens import token
from compendium.games.boards.art_paper import pen
from compendium.games.boards.art_pieces import pawn, piece_tray
from compendium.games.boards.display import Chequers, Pawn, Pen, Rack, Trough
from compendium.geometry import Box

_FRAME, _SIDE = 30, 5
# The dark squares and the light ones.
_WOODS = {
    "walnut": (DARK_SQUARE, LIGHT_SQUARE),
    "maple": ("#DDBC88", LIGHT_SQUARE),
    "slate": ("#9C9384", "#C9C0AE"),
    "grass": ("#5E9A48", "#A9D178"),
}


def _squares(width: int, size: int, woods: str) -> Surface:
    """Each square is cut from another spot of its plank, the dark ones across the grain."""
    dark, light = _WOODS[woods]
    planks = wood(width, 1, dark, seed=3, across=True), wood(width, 1, light, seed=8)
    sheet, luck = blank(width, width), Random(size)
    edges = [round(width * line / size) for line in range(size + 1)]
    for row in range(size):
        for column in range(size):
            w, h = edges[column + 1] - edges[column], edges[row + 1] - edges[row]
            cut = Rect(luck.randint(0, width - w), luck.randint(0, width - h), w, h)
            sheet.blit(planks[(row + column + 1) % 2], (edges[column], edges[row]), cut)
    return sheet


def lay_board(canvas: Canvas, box: Box, colour: str) -> None:
    """The slab under the box, with a margin for the letters."""
    frame = Box(box.x - _FRAME, box.y - _FRAME + 1, box.w + 2 * _FRAME, box.h + 2 * _FRAME + _SIDE)
    canvas.put(art(slab, frame.w / frame.h, colour, 0.024, 7), frame.centre, frame.w, shadow=Shadow.RAISED)


@paints(Chequers)
def paint_chequers(canvas: Canvas, box: Box, pose: Pose[Chequers]) -> None:
    size = pose.now.size
    lay_board(canvas, box, "#7A4728")
    canvas.panel(box.inset(-4), "#3A2212", 1, LIGHT_SQUARE, 2)
    canvas.put(art(_squares, size, pose.now.woods), box.centre, box.w)
    letter_edges(canvas, box, size, pose.now.turned, CREAM)


def letter_edges(
    canvas: Canvas, box: Box, size: int, turned: bool, colour: str, ranks_down: bool = False
) -> None:
    for line in range(size):
        share = (line + 0.5) / size
        x, y = box.at(1 - share, share) if turned else box.at(share, 1 - share)
        canvas.text(ascii_lowercase[line], (x, box.bottom + 16), 15, colour, True, "centre")
        canvas.text(str(size - line if ranks_down else line + 1), (box.x - 17, y), 15, colour, True, "centre")


@paints(Trough)
def paint_trough(canvas: Canvas, box: Box, pose: Pose[Trough]) -> None:
    canvas.put(art(piece_tray, box.w / box.h), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.put(art(token, pose.now.seat), (box.cx, box.y + 0.38 * box.w), 36, shadow=Shadow.CONTACT)


@paints(Rack)
def paint_rack(canvas: Canvas, box: Box, pose: Pose[Rack]) -> None:
    seat, pitch = pose.now.seat, pose.now.pitch
    canvas.put(art(slab, box.w / box.h, "#7A4728", 0.19, 5), box.centre, box.w, shadow=Shadow.RAISED)
    canvas.put(art(token, seat), (box.cx, box.y + 32), 36, shadow=Shadow.CONTACT)
    for index, (x, y) in enumerate(pose.now.sockets):
        canvas.disc((x, y + 1.5), pitch * 0.43, "#B4825A")
        canvas.disc((x, y), pitch * 0.43, "#4A2812")
        if index < pose.now.pegs:
            canvas.put(art(pawn, seat, Pawn()), (x, y - 1), pitch * 0.95)


@paints(Pen)
def paint_pen(canvas: Canvas, box: Box, pose: Pose[Pen]) -> None:
    seat, length, foot = pose.now.seat, box.h - 84, (box.cx, box.bottom - 26)
    middle = (box.cx, box.y + 24 + length / 2 - 24 * pose.tween(lambda state: state.in_use))
    shadow = Shadow.RAISED if pose.now.in_use else Shadow.RESTING
    canvas.put(art(pen, seat, pose.now.kind), middle, length / 9, shadow=shadow)
    if pose.now.in_use:
        canvas.disc(foot, 31, None, GOLD, 4)
    canvas.put(art(token, seat), foot, 40, shadow=Shadow.CONTACT)
