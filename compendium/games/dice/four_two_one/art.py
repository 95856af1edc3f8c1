"""Paints the picture of 421."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, CREAM, GOLD, INK, RED
from compendium.drawing.scenery import DARK_WOOD, backdrop, badge, face, ground
from compendium.drawing.shapes import circle, ellipse, path, placed, stroke
from compendium.drawing.tokens import token
from compendium.games.dice.art.hands import dice_row
from compendium.games.dice.four_two_one.display import Cafe
from compendium.geometry import Box


def _front(box: Box) -> str:
    stripes = "".join(
        path(f"M{8 + 62 * i} 6h62v30a31 16 0 0 1 -62 0Z", CARD if i % 2 else RED, INK, 1.2) for i in range(8)
    )
    cup = (
        stroke("M-10 -44q-8 -10 0 -20t0 -20M10 -44q-8 -10 0 -20t0 -20", CARD, 4)
        + ellipse(0, 16, 48, 9, CARD, INK, 1.4)
        + circle(34, -14, 12, "", INK, 4)
        + path("M-32 -34H32Q32 14 0 14T-32 -34Z", CARD, INK, 1.6)
        + face(0, -14, 1.4)
    )
    tray = circle(428, 340, 72, "#1F7A55", DARK_WOOD, 9)
    return ground(box, 446, "#8A5A36", 0) + stripes + placed(cup, 428, 186) + tray


@paints(Cafe)
def paint_cafe(canvas: Canvas, box: Box, pose: Pose[Cafe]) -> None:
    now = pose.now
    room = backdrop(canvas, box, "#F2D9A8", "#DDB57A", _front(box))
    board = Box(12, 62, 336, 376)
    room.panel(board, "#26332F", 10, DARK_WOOD, 7, Shadow.RESTING)
    badge(room, now.pool, (428, 404), 21, GOLD)
    named = [number for number, _ in now.rungs]
    places = [place for half in board.inset(12).columns(2, 6) for place in half.rows(8)]
    below = sorted((n, seat) for seat, n in enumerate(now.numbers) if n and n not in named)
    for (number, value), place in zip(now.rungs, places, strict=True):
        rung = Box(place.x, board.y + 12 + (place.y - board.y - 12) * 0.8, place.w, place.h * 0.8)
        seats = [seat for seat, made in enumerate(now.numbers) if made == number]
        if seats:
            room.panel(rung.inset(0, 1), "#5B7468", 8, GOLD, 2)
        dice_row(room, [*map(int, number)], (rung.x + 47, rung.cy), 29)
        room.text(str(value), (rung.x + 104, rung.cy), 20, GOLD, True, "centre")
        for index, seat in enumerate(seats):
            room.put(art(token, seat), (rung.right - 18 - 9 * index, rung.cy), 28)
    room.line([(board.x + 14, 358), (board.right - 14, 358)], "#8FA39A", 1.5)
    room.text(pose.say(now.rest), (board.cx, 371), 16, CREAM, True, "centre", 300)
    for index, (number, seat) in enumerate(reversed(below)):
        x = board.cx + (index - (len(below) - 1) / 2) * min(64, 312 / len(below))
        room.put(art(token, seat), (x, 396), 24)
        room.text(number, (x, 418), 17, CREAM, True, "centre")
