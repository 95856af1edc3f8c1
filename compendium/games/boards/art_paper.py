"""Paper, and what writes on it."""

from collections.abc import Sequence
from math import ceil
from string import ascii_lowercase

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.kit import Shadow, svg
from compendium.drawing.palette import CARD, SAND, SHADOW, SOFT_INK, WHITE, mix
from compendium.drawing.shapes import linear, path, rect, stroke, through
from compendium.drawing.tokens import shape_svg
from compendium.geometry import Box, Point

GRAPHITE = "#45424A"


def lay_paper(canvas: Canvas, box: Box) -> None:
    """The top one of a few sheets."""
    canvas.panel(box.moved(4, 5), mix(SAND, SHADOW, 0.12), 8, shadow=Shadow.RAISED)
    canvas.panel(box.moved(2, 2.5), SAND, 8)
    canvas.panel(box, CARD, 8)


def letter_paper(canvas: Canvas, files: Sequence[Point], ranks: Sequence[Point]) -> None:
    for letter, at in zip(ascii_lowercase, files, strict=False):
        canvas.text(letter, at, 15, SOFT_INK, align="centre")
    for number, at in enumerate(ranks, 1):
        canvas.text(str(number), at, 15, SOFT_INK, align="centre")


def hand_at(place: Point) -> int:
    """One of a few seeds, so that neighbours are not written quite alike."""
    return round(place[0] * 3 + place[1] * 5) % 7


def in_stages(share: float) -> float:
    """So that few pictures of a stroke are made and kept."""
    return ceil(share * 10) / 10


def written(strokes: Sequence[Sequence[Point]], colour: str, line: float, share: float = 1) -> str:
    """SVG for so much of these strokes, drawn one after the other. The pen presses unevenly."""
    left, body = ceil(share * sum(map(len, strokes))), ""
    for points in strokes:
        drawn, left = points[: max(0, left)], left - len(points)
        if len(drawn) > 1:
            body += stroke(through(drawn), colour, line * 0.8)
            body += stroke(through(drawn[: 2 + len(points) * 2 // 3]), colour, line, 0.75)
    return body


def pen(width: int, seat: int, kind: str) -> Surface:
    """A ballpoint or a coloured pencil in its owner's colour, with the point up."""
    colour = seat_colour(seat)
    deep, pale = mix(colour, SHADOW, 0.45), mix(colour, WHITE, 0.35)
    light, coat = linear((4, 0), (36, 0), (0, colour), (0.3, pale), (0.6, colour), (1, deep))
    if kind == "ballpoint":
        gleam, steel = linear((8, 0), (32, 0), (0, "#A9B0B8"), (0.35, WHITE), (1, "#6C737C"))
        body = (
            gleam
            + path("M20 2L31 42H9Z", steel, "#555B63", 1)
            + rect((14, 330, 12, 28), 4, steel, "#555B63", 1)
            + path("M9 42H31Q36 80 35 130V326Q35 338 27 338H13Q5 338 5 326V130Q4 80 9 42Z", coat, deep, 1)
            + "".join(stroke(f"M8 {y}H32", deep, 1.6, 0.6) for y in range(66, 116, 8))
            + rect((4.5, 186, 31, 8), 1, steel, "#555B63", 1)
            + rect((16, 226, 8, 100), 4, steel, "#555B63", 1)
        )
    else:
        body = (
            path("M20 2L36 62H4Z", "#EBCB98", "#A98550", 1)
            + path("M20 2L26 24Q20 27 14 24Z", colour, deep, 1)
            + path("M4 62Q9 52 14 62Q20 52 26 62Q31 52 36 62V352Q20 360 4 352Z", coat, deep, 1)
            + stroke("M14 63V354M26 63V354", deep, 1, 0.5)
            + rect((4, 322, 32, 7), 0, CARD, opacity=0.9)
        )
    return svg(width, (40, 360), light + body + shape_svg(seat, 20, 154, 10, CARD))
