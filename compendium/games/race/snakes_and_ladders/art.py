"""Paints the jungle board, and the card beside it."""

from math import pi, sin

from pygame import Surface

from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.materials import slab
from compendium.drawing.palette import CARD, GOLD, INK, mix
from compendium.drawing.shapes import around, circle, leaf, path, placed, rect, stroke
from compendium.games.race.art import draw_news
from compendium.games.race.snakes_and_ladders.art_animals import ladder_svg, monkey_svg, snake_svg
from compendium.games.race.snakes_and_ladders.display import (
    CLEARING,
    SQUARES,
    Jungle,
    JungleNews,
    course,
    square_at,
)
from compendium.geometry import Box

_TINTS = ("#FFF6D8", "#D5EDB4")
_SCALES = ("#E8703A", "#3E9BD6", "#A45CC4", "#E2527E", "#21A191")
_LEAF, _FUR = "#3F8F45", "#9A6235"
_BANANA = "M-3 -30Q-34 -8 -16 26Q-12 31 -10 25Q-16 -4 3 -28Z"
_BANANAS = "".join(
    placed(
        placed(path(_BANANA, GOLD, "#7A5210", 2) + stroke("M-4 -22Q-22 -4 -14 20", "#D99E1E", 1.6), 0, 30),
        0,
        -30,
        angle=angle,
    )
    for angle in (10, -22, -54)
) + rect((-5, -38, 10, 12), 3, "#6B8A2E", "#3B4A16", 1.6)
_COILED = snake_svg([(50 + 24 * sin(step * pi / 9), 22 + step * 2.7) for step in range(27)], _SCALES[0])
_PICTURES = {
    "climbs": ladder_svg((26, 84), (74, 16)),
    "slides": _COILED,
    "arrives": placed(_BANANAS, 42, 56, 1.2),
}


def _tint(number: int) -> str:
    return "#A9DDF5" if number == 100 else _TINTS[number % 2]


def _paintwork(
    width: int, ladders: tuple[tuple[int, int], ...], snakes: tuple[tuple[int, int], ...]
) -> Surface:
    body = ""
    for number in range(1, 101):
        square = square_at(number)
        body += rect(square.inset(0.8), 6, _tint(number))
    body += placed(_BANANAS, *square_at(100).at(0.58, 0.68), 0.6)
    body += "".join(ladder_svg(course(foot, top, 0), course(foot, top, 1)) for foot, top in ladders)
    for index, (head, tail) in enumerate(reversed(snakes)):
        steps = 44 if head - tail < 25 else 60
        body += snake_svg([course(head, tail, step / steps) for step in range(steps + 1)], _SCALES[index % 5])
    return svg(width, (SQUARES.w, SQUARES.h), placed(body, -SQUARES.x, -SQUARES.y))


def _fern(width: int) -> Surface:
    fronds = around(
        path(leaf(2, 46, 10), _LEAF, mix(_LEAF, INK, 0.4)) + stroke("M0 -6V-40", "#9AD08A", 1.2), 7
    )
    return svg(width, (100, 100), placed(fronds + circle(0, 0, 7, "#E2527E", CARD, 1.5), 50, 50))


@paints(Jungle)
def paint_jungle(canvas: Canvas, box: Box, pose: Pose[Jungle]) -> None:
    board = Box(box.x - 9, box.y - 9, box.w + 18, box.h + 24)
    canvas.put(art(slab, board.w / board.h, "#4C8F45", 0.02, 7), board.centre, board.w, shadow=Shadow.RAISED)
    canvas.panel(Box(CLEARING.cx, box.bottom - 54, box.x - CLEARING.cx + 2, 48), "#E9CB72", 0)
    canvas.panel(CLEARING, "#E9CB72", 26, _LEAF, 3, Shadow.RESTING)
    for corner in (0.1, 0.9):
        canvas.put(art(_fern), CLEARING.at(corner, 0.1), 42)
    canvas.text(pose.say(pose.now.start), (CLEARING.cx, CLEARING.y + 17), 18, INK, True, "centre")
    canvas.put(art(_paintwork, pose.now.ladders, pose.now.snakes), box.centre, box.w)
    for number in range(1, 101):
        square = square_at(number)
        tag = Box(square.x + 2, square.y + 2, canvas.growing(1.3).measure(str(number), 17, True) + 7, 20)
        canvas.panel(tag, _tint(number), 6, opacity=0.88)
        canvas.growing(1.3).text(str(number), tag.centre, 17, INK, True, "centre")


@paints(JungleNews)
def paint_news(canvas: Canvas, box: Box, pose: Pose[JungleNews]) -> None:
    draw_news(canvas, box, _PICTURES.get(pose.now.picture) or monkey_svg(_FUR), pose.say(pose.now.line))
