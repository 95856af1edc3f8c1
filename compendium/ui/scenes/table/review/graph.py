"""Each side's chance to win, move by move."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.attire import seat_colour
from compendium.drawing.kit import Shadow, art, svg
from compendium.drawing.shapes import stroke, through
from compendium.drawing.tokens import token
from compendium.geometry import Box, Point
from compendium.players.review import Verdict
from compendium.sitting.looking_back import LookingBack
from compendium.ui.controls import Controls
from compendium.ui.widgets.buttons import draw_icon

Curve = tuple[str, tuple[Point, ...]]
"""A colour, and the points from the left."""
_MARGIN = 6


def draw_graph(
    ui: Controls, felt: Box, look: LookingBack, open_move: Callable[[int, Verdict | None], None]
) -> None:
    canvas, words, known = ui.canvas.growing(1.5), ui.words, look.chances()
    paper = felt.inset(24)
    canvas.panel(paper, palette.PAPER, 16, shadow=Shadow.HEAVY)
    plot = Box(paper.x + 40 + 44 * canvas.growth, paper.y + 104, 0, paper.h - 160)
    plot = plot._replace(w=paper.right - 40 - plot.x)
    sides = look.match.game.teams()
    # Between two sides one curve says it all, and it is that of the first person's.
    drawn = [side for side in sides if look.seats[0] in side] if len(sides) == 2 else sides

    def at(index: int, seat: int) -> Point:
        chance = next((each for each in known if each.index_played >= index), known[-1]).by_seat[seat]
        return round(plot.w * index / look.moves.stop, 1), round(plot.h * (1 - chance), 1)

    for share in (0, 0.25, 0.5, 0.75, 1):
        y = plot.bottom - share * plot.h
        canvas.fill(Box(plot.x, y, plot.w, 1), palette.FIELD_EDGE if share == 0.5 else palette.HAIRLINE)
        canvas.text(
            words("percent", n=round(100 * share)), (plot.x - 12, y), 15, palette.SOFT_INK, align="right"
        )
    canvas.text(words("review.start"), (plot.x, plot.bottom + 28), 15, palette.SOFT_INK)
    canvas.text(words("review.end"), (plot.right, plot.bottom + 28), 15, palette.SOFT_INK, align="right")
    curves = tuple(
        (seat_colour(side[0]), tuple(at(each.index_played, side[0]) for each in known)) for side in drawn
    )
    canvas.put(art(_curves, curves, (plot.w, plot.h)), plot.centre, plot.w + 2 * _MARGIN)
    _draw_key(ui, Box(plot.x, paper.y + 14, plot.w, 44), drawn)

    if (turn := look.turning_point()) is not None:
        x = plot.x + at(turn, 0)[0]
        canvas.fill(Box(x - 1, plot.y - 20, 2, plot.h + 20), palette.INK)
        label = words("review.turning-point")
        width = canvas.measure(label, 16, True) + 52
        flag = Box(min(max(x - width / 2, plot.x), plot.right + 24 - width), plot.y - 44, width, 32)
        touch = ui.add("graph:turning-point", flag, partial(open_move, turn, None), focusable=False)
        canvas.panel(flag, palette.PALE_GOLD if touch.hovered else palette.GOLD, 8, palette.INK, 1.5)
        draw_icon(canvas, "flag", (flag.x + 20, flag.cy), 20)
        canvas.text(label, (flag.x + 38, flag.cy), 16, bold=True)
    for verdict in (each for seat in look.seats for each in look.verdicts(seat)):
        index = verdict.index_played
        x, y = at(index, verdict.seat if len(drawn) > 1 else drawn[0][0])
        centre = plot.x + x, plot.y + y
        touch = ui.add(
            f"graph:{index}", Box.around(centre, 36, 36), partial(open_move, index, verdict), focusable=False
        )
        fill = palette.PALE_GOLD if verdict.is_praise else palette.LAST_MOVE
        canvas.disc(centre, 18 if touch.hovered else 15, fill, seat_colour(verdict.seat), 2.5)
        draw_icon(canvas, "star" if verdict.is_praise else "hint", centre, 19)


def _draw_key(ui: Controls, row: Box, sides: list[tuple[int, ...]]) -> None:
    canvas = ui.canvas.growing(1.5)
    for side, box in zip(sides, row.columns(len(sides), 8), strict=True):
        canvas.put(art(token, side[0]), (box.x + 15, box.cy), 30, shadow=Shadow.CONTACT)
        name = ui.words("review.chances-of" if len(sides) == 1 else "name", who=side)
        canvas.text(name, (box.x + 38, box.cy), 20, bold=True, width=box.w - 38)


def _curves(width: int, curves: tuple[Curve, ...], size: Point) -> Surface:
    """A curve alone is filled down to the axis."""
    body = ""
    for colour, points in curves:
        line = [(x + _MARGIN, y + _MARGIN) for x, y in points]
        if len(curves) == 1:
            axis = [(line[-1][0], size[1] + _MARGIN), (line[0][0], size[1] + _MARGIN)]
            body += f'<path d="{through([*line, *axis])}Z" fill="{colour}" fill-opacity="0.2"/>'
        body += stroke(through(line), colour, 3.5)
    return svg(width, (size[0] + 2 * _MARGIN, size[1] + 2 * _MARGIN), body)
