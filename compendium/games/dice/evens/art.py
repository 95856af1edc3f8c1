"""Paints the picture of Evens."""

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art
from compendium.drawing.palette import CARD, GOLD, PLAYER_COLOURS, SOFT_INK, mix
from compendium.drawing.scenery import backdrop, show_die
from compendium.drawing.tokens import token
from compendium.games.dice.art.seats import gliding_points, plates
from compendium.games.dice.evens.display import HundredSquare
from compendium.geometry import Box


@paints(HundredSquare)
def paint_hundred_square(canvas: Canvas, box: Box, pose: Pose[HundredSquare]) -> None:
    board = backdrop(canvas, box, "#FFF6DD", "#F6E3B4")
    now = pose.now
    rows = pose.now.target // 10
    for index, thrown in enumerate(now.play.dice or (0, 0, 0)):
        show_die(board, thrown, (186 + 70 * index, 44), 62, opacity=1 if thrown in now.counted else 0.25)
    grid = Box(26, 84, 460, 440)
    squares = [cell for row in reversed(grid.rows(rows, 2)) for cell in row.columns(10, 2)]
    for number, square in enumerate(squares, 1):
        colour = (
            GOLD
            if number == now.target
            else mix(PLAYER_COLOURS[(number - 1) // 10 % 6], CARD, 0.72 + 0.14 * (number % 2))
        )
        board.panel(square, colour, 7)
        board.text(str(number), square.centre, 17, SOFT_INK, number % 10 == 0, "centre")
    for seat, points in enumerate(now.play.points):
        reached = min(now.target, round(gliding_points(pose, seat)))
        x, y = squares[reached - 1].centre if reached else (18, grid.bottom - 18)
        stacked = now.play.points[:seat].count(points)
        board.put(art(token, seat), (x + 5 * stacked, y - 6 * stacked), 42, shadow=Shadow.RESTING)
    plates(board, Box(8, 526, box.w - 16, 76), pose, now.play.points)
