"""The draughts table: the board between two trays of captured men."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from compendium.games.boards.family import COUNTDOWN, Move
from compendium.games.boards.grid import Grid
from compendium.layout import (
    Board,
    Box,
    Figure,
    Gesture,
    Layout,
    Part,
    Pictures,
    Piece,
    Point,
    Route,
    Script,
    SeatNote,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

if TYPE_CHECKING:
    from compendium.games.boards.draughts import Draughts

SQUARES = Box(172, 46, 560, 560)
NEAR_TRAY, FAR_TRAY = Box(791, 222, 84, 420), Box(29, 18, 84, 420)
_LOOKS = {"w": ("light man", 0), "W": ("light king", 0), "b": ("dark man", 1), "B": ("dark king", 1)}


def _small(white: str, black: str, picked: str = "") -> Script:
    position = {"white": white.split(), "black": black.split()}
    return Script(2, options={"rules": "czech"}, position=position, picked=picked.split())


def _step(white: str, black: str, picked: str, top: int) -> Shot:
    """Five squares by five of the small board, from `top` ranks below its far edge."""
    return Shot(_small(white, black, picked), Box(SQUARES.x + 70, SQUARES.y + 70 * top, 350, 350))


PICTURES = Pictures(
    table=Script(
        2,
        "b4-c5, e7-d6, c5xe7, d8xf6, h4-g5, f6xh4, i3xg5, i7-h6, g5xi7, j8xh6, f4-g5, h6xf4, e3xg5, "
        "g7-f6, g5xe7, f8xd6, d4-c5, d6xb4, a3xc5, h8-g7, c3-d4, g7-f6, g3-f4, e9-f8, j4-i5, c9-d8, "
        "h2-i3, d8-e7, i5-h6, i9-j8, f4-e5, c7-d6",
        picked=["e5"],
    ),
    tile=Shot(_small("c3 e3 g3 b4 d4 Kf4 h4", "b6 d6 f6 h6 c7 e7 g7 c5"), Box(200, 172, 504, 306), tilt=8),
    steps=[
        _step("d4 b2 d2 f2 e3", "b6 f6 h8", picked="d4", top=2),
        _step("b2 f2", "c3 e5 b6", picked="b2", top=2),
        _step("Kd6", "h4 b8", picked="d6", top=0),
    ],
)


def layout(game: "Draughts", sight: Sight) -> Layout:
    grid = game.rules.grid
    legal = game.legal() if sight.moves else {}
    begun = [move for move in legal.values() if _continues(_names(grid, move.path), sight.picked)]
    jumped = _names(grid, begun[0].takes[: len(sight.picked) - 1]) if begun else ()
    places = {grid.name(square): _centre(grid, square, sight.near) for square in grid.squares}
    pieces = [Piece(*_LOOKS[piece], place, faded=place in jumped) for place, piece in game.board().items()]
    parts: list[Part] = [Figure("chequers", SQUARES, {"size": grid.size, "turned": sight.near == 1})]
    slots: dict[str, Point] = {}
    for seat, count in enumerate(game.taken):
        tray = NEAR_TRAY if seat == sight.near else FAR_TRAY
        own = {f"tray {seat} {index}": at for index, at in enumerate(_tray_slots(tray, count))}
        parts.append(Figure("trough", tray, {"seat": seat}))
        pieces += [Piece(*_LOOKS["bw"[seat]], slot, size=54) for slot in own]
        slots |= own
    trail = _names(grid, game.last.path) if game.last else ()
    routes = [Route(_names(grid, m.path), _names(grid, m.takes), len(m.takes) or None) for m in begun]
    parts.append(Board(places | slots, SQUARES.w / grid.size, pieces, trail, routes, True, [*slots]))
    return Layout(
        parts,
        game.status(msg("status", size=grid.size, n=game.turns // 2 + 1)),
        [SeatNote(msg(f"side.{seat}"), count, msg("unit.taken")) for seat, count in enumerate(game.taken)],
        list(_gestures({text: _names(grid, move.path) for text, move in legal.items()})),
        advice=_advice(game, begun),
        turnable=True,
    )


def _names(grid: Grid, squares: Sequence[int]) -> tuple[str, ...]:
    return tuple(map(grid.name, squares))


def _continues(path: tuple[str, ...], picked: Sequence[str]) -> bool:
    return bool(picked) and path[: len(picked)] == tuple(picked)


def _centre(grid: Grid, square: int, near: int) -> Point:
    across, up = ((line + 0.5) / grid.size for line in (grid.file(square), grid.rank(square)))
    return SQUARES.at(1 - across, up) if near else SQUARES.at(across, 1 - up)


def _tray_slots(tray: Box, count: int) -> list[Point]:
    pitch = min(34, (tray.h - 146) / max(1, count - 1))
    return [(tray.cx, tray.y + 96 + index * pitch) for index in range(count)]


def _gestures(paths: Mapping[str, tuple[str, ...]]) -> Iterator[Gesture]:
    """Landing by landing, or from any landing straight to the end, where that can mean nothing else."""
    for move, path in paths.items():
        yield Gesture(move, path)
        for clicked in (path[:count] for count in range(1, len(path) - 1)):
            rivals = [other for other in paths.values() if other != path and _continues(other, clicked)]
            taken = {*clicked, path[len(clicked)], *(s for other in rivals for s in other[len(clicked) :])}
            if path[-1] not in taken:
                yield Gesture(move, (*clicked, path[-1]))


def _advice(game: "Draughts", begun: Sequence[Move]) -> Msg | None:
    if begun:
        return msg("advice.jump" if begun[0].takes else "advice.step")
    left = game.quiet_turns_left()
    return msg("advice.countdown", n=left) if left <= COUNTDOWN else None
