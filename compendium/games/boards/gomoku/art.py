"""The squared page, and crosses and noughts in each player's ink."""

from random import Random

from pygame import Surface

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, carves, paints
from compendium.drawing.kit import art, svg
from compendium.drawing.palette import GOLD, LAST_MOVE
from compendium.drawing.shapes import polar, rect, stroke
from compendium.games.boards.art_paper import GRAPHITE, hand_at, in_stages, lay_paper, letter_paper, written
from compendium.games.boards.gomoku.display import FIELD, Mark, Page
from compendium.geometry import Box, Point

_SHEET = Box(FIELD.x - 56, FIELD.y - 16, FIELD.w + 88, FIELD.h + 46)
_WRITING = 0.3
"""The share of the last move that goes on its mark, before the line is struck through."""


def _ruling(width: int, size: int) -> Surface:
    """Noughts and crosses is pencilled over many small squares."""
    field = FIELD.moved(-_SHEET.x, -_SHEET.y)
    pitch = field.w / max(15, size)
    lines = "".join(
        f"M{field.x + n * pitch} 0V{_SHEET.h}M0 {field.y + n * pitch}H{_SHEET.w}" for n in range(-1, 21)
    )
    body = stroke(lines, "#DCE8F2", 1.2) + stroke(f"M16 0V{_SHEET.h}", "#E59A94", 1.6)
    cell = field.w / size
    inner = "".join(
        f"M{field.x + n * cell} {field.y}v{field.h}M{field.x} {field.y + n * cell}h{field.w}"
        for n in range(1, size)
    )
    if size == 3:
        body += stroke(inner, GRAPHITE, 5)
    else:
        body += stroke(inner, "#86A9C9", 1.3) + rect(field, 1, "", GRAPHITE, 2)
    return svg(width, (_SHEET.w, _SHEET.h), body)


def _mark(width: int, seat: int, hand: int, share: float, line: float) -> Surface:
    luck = Random(hand)

    def slant(start: Point, end: Point) -> list[Point]:
        (x, y), (to_x, to_y) = ((x + luck.uniform(-4, 4), y + luck.uniform(-4, 4)) for x, y in (start, end))
        bow, shares = luck.uniform(-12, 12), [step / 8 for step in range(9)]
        return [(x + (to_x - x) * t + bow * t * (1 - t), y + (to_y - y) * t) for t in shares]

    if seat == 0:
        strokes = [slant((23, 23), (77, 77)), slant((77, 23), (23, 77))]
    else:
        first, squash = luck.uniform(-10, 50), luck.uniform(0.92, 1.02)
        ring = (polar(32 - step * 0.13, first - step * 13.6) for step in range(30))
        strokes = [[(50 + x * squash, 50 + y) for x, y in ring]]
    return svg(width, (100, 100), written(strokes, seat_colour(seat), line, share))


@carves(Mark)
def mark(width: int, seat: int, look: Mark) -> Surface:
    return _mark(width, seat, 0, 1, 9)


def _strike(width: int, start: Point, end: Point, colour: str, line: float) -> Surface:
    (x, y), (to_x, to_y) = ((x - FIELD.x, y - FIELD.y) for x, y in (start, end))
    return svg(width, (FIELD.w, FIELD.h), stroke(f"M{x} {y}L{to_x} {to_y}", colour, line))


@paints(Page)
def paint_page(canvas: Canvas, box: Box, pose: Pose[Page]) -> None:
    page, cell = pose.now, box.w / pose.now.size
    lay_paper(canvas, _SHEET)
    canvas.put(art(_ruling, page.size), _SHEET.centre, _SHEET.w)
    middles = [(line + 0.5) * cell for line in range(page.size)]
    letter_paper(
        canvas,
        [(box.x + x, box.bottom + 14) for x in middles],
        [(box.x - 18, box.bottom - y) for y in middles],
    )
    if page.last and not page.struck:
        canvas.panel(Box.around(page.last, cell - 3, cell - 3), LAST_MOVE, 4, opacity=0.6)
    writing = min(1, pose.progress / _WRITING) if page.struck else pose.progress
    striking = in_stages((pose.progress - _WRITING) / (1 - _WRITING))
    ends = [(start, _towards(start, end, striking)) for start, end in page.struck if striking > 0]
    for start, end in ends:
        canvas.put(art(_strike, start, end, GOLD, cell * 0.9), box.centre, box.w, opacity=0.55)
        canvas.put(art(_strike, start, end, GRAPHITE, 2 + cell / 25), box.centre, box.w)
    for centre, seat in page.marks.items():
        share = 1 if centre in pose.before.marks else in_stages(writing)
        canvas.put(art(_mark, seat, hand_at(centre), share, 7 if page.size == 3 else 11), centre, cell)


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
