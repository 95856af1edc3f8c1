"""Pieces on their places, with the last move and the moves on offer."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import atan2, degrees, dist

from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.attire import worn
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import piece_art
from compendium.drawing.icons import icon
from compendium.drawing.kit import Shadow, art, svg
from compendium.layout import Board, Box, Piece, Point
from compendium.text.translate import Words
from compendium.ui.controls import Touch
from compendium.ui.parts.brush import Brush, Marks, Renderer, Sprite
from compendium.ui.parts.pointers import bulb
from compendium.ui.widgets.buttons import draw_icon, focus_ring


def _halo(width: int, filled: bool) -> Surface:
    return svg(
        width,
        (140, 140),
        '<radialGradient id="g" cx="70" cy="70" r="70" gradientUnits="userSpaceOnUse">'
        f'<stop offset="0.6" stop-color="{palette.GOLD}" stop-opacity="0.75"/>'
        f'<stop offset="1" stop-color="{palette.GOLD}" stop-opacity="0"/></radialGradient>'
        f'<circle cx="70" cy="70" r="70" fill="url(#g)"/>'
        f'<circle cx="70" cy="70" r="49" fill="{palette.GOLD}" stroke="{palette.INK}" stroke-width="2.4"/>'
        + ('<circle cx="70" cy="70" r="37" fill="#FFF6D6"/>' if filled else ""),
    )


def _dashed_ring(width: int) -> Surface:
    ring = f'fill="none" stroke="{palette.LAST_ARROW}" stroke-width="4" stroke-dasharray="9 8.7"'
    return svg(width, (100, 100), f'<circle cx="50" cy="50" r="45" {ring}/>')


def _mark_under_piece(part: Board) -> float:
    """Its width with its glow, as a share of the place's."""
    if part.upright:
        return 1.38
    return 1.8 if worn().bold else 1.56


class BoardRenderer(Renderer[Board]):
    def under(self, brush: Brush, part: Board, before: Board, progress: float) -> None:
        self._last_move(brush, part)
        _draw_routes(brush, part)
        occupied, marks = {piece.place for piece in part.pieces}, brush.marks
        under_piece = _mark_under_piece(part)
        for name, touch in _spots(brush, part).items():
            if name == part.supply:
                continue
            if (touch.hovered or touch.focused) and name in marks.offered and name in part.previews:
                _draw_preview(brush.canvas, part, part.previews[name])
                continue
            if not (part.marked or part.places.keys() & marks.picked):
                continue
            centre = part.places[name]
            ends_route = any(route.path[-1] == name for route in part.routes)
            on_route = not ends_route and any(name in route.path[1:] for route in part.routes)
            # While a piece is picked, the other pieces that could move keep quiet.
            if name in marks.picked or ends_route or (name in marks.offered & occupied and not on_route):
                size = part.size * (under_piece if name in occupied else 1.2) * (1.08 if touch.hovered else 1)
                brush.canvas.put(art(_halo, name not in occupied), centre, size)
            elif name in marks.offered:
                brush.canvas.put(art(_halo, False), centre, part.size * (0.75 if touch.hovered else 0.55))

    def sprites(self, part: Board, words: Words, marks: Marks) -> list[Sprite]:
        sprites = []
        for piece in sorted(part.pieces, key=lambda piece: part.places[piece.place][1]):
            size = piece.size or part.size
            path = part.trail if part.trail and part.trail[-1] == piece.place else [piece.place]
            points = tuple((x, y - piece.look.lift * size) for x, y in map(part.places.__getitem__, path))
            sprite = Sprite(
                piece_art(piece.look, piece.seat),
                points[-1],
                size * piece.look.width,
                home=piece.place,
                kin=f"piece {piece.seat}",
                look=repr(piece.look),
                opacity=0.45 if piece.faded else 1,
                via=points if len(points) > 1 else (),
                hop=_hop(part, points),
                handle=piece.place if piece.place not in part.scenery or piece.place == part.supply else None,
            )
            if piece.place in marks.picked:
                sprite = replace(sprite, centre=(points[-1][0], points[-1][1] - 4), shadow=Shadow.RAISED)
            sprites.append(sprite)
        return sprites

    def over(self, brush: Brush, part: Board) -> None:
        canvas, size = brush.canvas, part.size
        for route in part.routes:
            for x, y in map(part.places.__getitem__, route.takes):
                corner = (x + size * 0.3, y - size * 0.3)
                canvas.disc(corner, max(9, size * 0.2), palette.RED, palette.WHITE, 1.5)
                draw_icon(canvas, "close", corner, max(12, size * 0.27), palette.WHITE)
            end = route.path[-1]
            if route.number is not None and all(piece.place != end for piece in part.pieces):
                number = brush.words.say(route.number)
                canvas.text(number, part.places[end], size * 0.43, bold=True, align="centre")
        for name in part.places.keys() & brush.marks.offered:
            x, y = part.places[name]
            if brush.spot(name, Box.around((x, y), 0, 0)).focused:
                focus_ring(canvas, Box.around((x, y), size, size), 6 if part.square else size / 2)
        _draw_hint(brush, part)

    def _last_move(self, brush: Brush, part: Board) -> None:
        if len(part.trail) < 2:
            return
        canvas, size = brush.canvas, part.size
        start, second, end = (part.places[part.trail[index]] for index in (0, 1, -1))
        # On a round place the mark must show round the piece that stands there.
        side, radius = (size, 0.0) if part.square else (size * 1.14, size)
        canvas.panel(Box.around(end, side, side), palette.LAST_MOVE, min(radius, side / 2))
        if part.square and len(part.trail) > 2:
            _draw_way(canvas, [part.places[name] for name in part.trail], size)
        for taken in set(part.captures) - {piece.place for piece in part.pieces}:
            canvas.disc(part.places[taken], size * 0.24, palette.LAST_MOVE, palette.LAST_ARROW, 1.5)
            draw_icon(canvas, "close", part.places[taken], size * 0.32, palette.LAST_ARROW)
        if part.trail[0] in part.scenery:
            return
        canvas.panel(Box.around(start, size, size), palette.LAST_MOVE, radius / 2)
        heading = degrees(atan2(second[1] - start[1], second[0] - start[0]))
        canvas.put(art(_dashed_ring), start, size * 0.8)
        canvas.put(art(icon, "arrow", palette.LAST_ARROW), start, size * 0.5, round(heading))


def _draw_preview(canvas: Canvas, board: Board, piece: Piece) -> None:
    width = (piece.size or board.size) * piece.look.width
    canvas.put(piece_art(piece.look, piece.seat), board.places[piece.place], width, opacity=0.6)


def _draw_way(canvas: Canvas, points: Sequence[Point], size: float) -> None:
    """A blue line with a dot at each landing on the way."""
    for colour, share in ((palette.LAST_ARROW, 0.14), (palette.LAST_MOVE, 0.08)):
        canvas.line(points, colour, size * share)
    for landing in points[1:-1]:
        canvas.disc(landing, size * 0.2, palette.LAST_MOVE, palette.LAST_ARROW, 2)


def _draw_hint(brush: Brush, board: Board) -> None:
    """A ring round each place of the move. An arrow has a bulb of its own."""
    points = [board.places[name] for name in brush.marks.hinted if name in board.places]
    for point in points:
        brush.canvas.disc(point, board.size * 0.54, None, palette.LAST_ARROW, 8)
        brush.canvas.disc(point, board.size * 0.54 - 2, None, palette.LAST_MOVE, 4)
    if points and not brush.marks.hinted_ways:
        bulb(brush.canvas, points[0])


def _hop(board: Board, points: tuple[Point, ...]) -> float:
    """Milliseconds for each hop: brisk along a track, and slower for a single step or a leap."""
    if len(points) == 2 or (
        not board.square and any(dist(*hop) > 3 * board.size for hop in pairwise(points))
    ):
        return 220
    return 180 if board.square else 110


def _spots(brush: Brush, board: Board) -> dict[str, Touch]:
    """A standing figure can be clicked where it reaches over another place, unless that is on offer too."""
    offered = brush.marks.offered
    boxes = {
        name: board.areas.get(name) or Box.around(at, board.size, board.size)
        for name, at in board.places.items()
        if name not in board.scenery or name == board.supply
    }
    touches = {name: brush.spot(name, box) for name, box in boxes.items() if name not in offered}
    for piece in board.pieces:
        size, above = piece.size or board.size, piece.look.lift
        if above and piece.place in offered:
            figure = Box.around(board.places[piece.place], size * 0.8, size * (1 + above))
            brush.spot(piece.place, figure.moved(0, -above * size))
    return touches | {name: brush.spot(name, box) for name, box in boxes.items() if name in offered}


def _draw_routes(brush: Brush, board: Board) -> None:
    """All the ink goes under all the gold, so that routes merge where they meet."""
    paths = [[board.places[name] for name in route.path] for route in board.routes]
    for colour, share in ((palette.INK, 0.2), (palette.GOLD, 0.15)):
        width = board.size * share
        for points in paths:
            joints = points[1:-1] if board.square else _bends(points)
            brush.canvas.line([points[0], *joints, points[-1]] if len(points) > 1 else [], colour, width)
            for joint in joints:
                brush.canvas.disc(joint, width * (1 if board.square else 0.5), colour)


def _bends(points: list[Point]) -> list[Point]:
    threes = zip(points, points[1:], points[2:], strict=False)
    return [b for a, b, c in threes if dist(a, b) + dist(b, c) - dist(a, c) > 0.01]
