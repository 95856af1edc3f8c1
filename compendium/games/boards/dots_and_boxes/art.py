"""Pencil lines on dotted paper, and boxes hatched in crayon."""

from random import Random

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import CARD, LAST_MOVE, WHITE, mix
from compendium.drawing.shapes import circle, rect
from compendium.drawing.tokens import shape_svg
from compendium.games.boards.art_paper import GRAPHITE, hand_at, in_stages, lay_paper, letter_paper, written
from compendium.games.boards.dots_and_boxes.display import FIELD, Dot, DottedPaper, Line
from compendium.geometry import Box

_SHEET = Box(FIELD.x - 66, FIELD.y - 30, FIELD.w + 116, FIELD.h + 78)


@carves(Dot)
def dot(width: int, seat: int, look: Dot) -> Surface:
    return svg(width, (100, 100), circle(50, 50, 47, mix(GRAPHITE, "#000000", 0.35)))


def _line(width: int, upright: bool, colour: str, hand: int, share: float) -> Surface:
    luck = Random(hand)
    bow = luck.uniform(-7, 7)
    points = [
        (100 * t, 50 + bow * t * (1 - t) + luck.uniform(-0.3, 0.3)) for t in (n / 10 for n in range(11))
    ]
    return svg(
        width, (100, 100), written([[(y, x) if upright else (x, y) for x, y in points]], colour, 6, share)
    )


@carves(Line)
def line(width: int, seat: int, look: Line) -> Surface:
    return _line(width, look.upright, seat_colour(seat), 0, 1)


def _hatching(width: int, seat: int, hand: int, share: float) -> Surface:
    """To and fro from the upper left corner to the lower right."""
    colour, luck, strokes = seat_colour(seat), Random(hand), []
    for reach in range(10, 166, 9):
        near, far = 8 + max(0, reach - 84), 8 + min(84, reach)
        ends = [(near, far), (far, near)]
        strokes.append([(x + luck.uniform(-2, 2), y + luck.uniform(-2, 2)) for x, y in ends])
    body = rect((3, 3, 94, 94), 3, colour, opacity=0.16 * share)
    body += written(strokes, mix(colour, WHITE, 0.42), 3.6, share)
    if share == 1:
        body += shape_svg(seat, 50, 50, 34, CARD) + shape_svg(seat, 50, 50, 30, colour)
    return svg(width, (100, 100), body)


@paints(DottedPaper)
def paint_paper(canvas: Canvas, box: Box, pose: Pose[DottedPaper]) -> None:
    paper, before, share = pose.now, pose.before, in_stages(pose.progress)
    pitch = box.w / paper.size
    steps = [index * pitch for index in range(paper.size + 1)]
    lay_paper(canvas, _SHEET)
    letter_paper(
        canvas, [(box.x + x, box.bottom + 29) for x in steps], [(box.x - 34, box.bottom - y) for y in steps]
    )
    for centre, seat in paper.boxes.items():
        hatched = 1 if centre in before.boxes else share
        canvas.put(art(_hatching, seat, hand_at(centre), hatched), centre, pitch)
        if hatched == 1:
            canvas.text(pose.say(paper.names[seat])[0].upper(), centre, pitch * 0.27, CARD, True, "centre")
    if paper.last:
        w, h = (pitch * 0.2, pitch) if paper.lines[paper.last].upright else (pitch, pitch * 0.2)
        canvas.panel(Box.around(paper.last, w, h), LAST_MOVE, pitch * 0.1)
    for middle, look in paper.lines.items():
        drawn = 1 if middle in before.lines else share
        canvas.put(art(_line, look.upright, GRAPHITE, hand_at(middle), drawn), middle, pitch)
    # Under a dot that is being carried, its place stays marked.
    for x in steps:
        for y in steps:
            canvas.disc((box.x + x, box.y + y), pitch * 0.05, GRAPHITE)
