"""The goose's table: the spiral, with the dice and a card that says what has happened beside it."""

from typing import TYPE_CHECKING

from compendium.games.race.spiral import COLUMNS, ROWS, START, Spiral, cells
from compendium.layout import (
    Board,
    Box,
    Dice,
    Figure,
    Layout,
    Part,
    Pictures,
    Piece,
    Point,
    Route,
    Script,
    SeatNote,
    Shot,
)
from compendium.message import Msg, msg

if TYPE_CHECKING:
    from compendium.games.race.goose import Goose

SQUARES = Box(206, 24, 675, 609)
_NEST = Box(14, 520, 176, 128)
_CENTRES = [SQUARES.at((x + 0.5) / COLUMNS, (y + 0.5) / ROWS) if x >= 0 else _NEST.centre for x, y in cells()]


def _board(spiral: Spiral) -> Figure:
    return Figure("goose_spiral", SQUARES, {"spiral": spiral, "nest": _NEST, "start": msg("nest")})


def _step(path: list[int], dice: tuple[int, int], column: int, row: int, dice_row: int) -> Shot:
    """Four columns of the board from this corner, with a goose about to walk and the dice that send it."""
    corner = SQUARES.at(column / COLUMNS, row / ROWS)
    box, names = Box(corner[0], corner[1] + 44, 300, 300), [str(square) for square in path]
    places = dict(zip(names, (_CENTRES[square] for square in path), strict=True))
    goose = Board(places, 40, [Piece("goose", 0, names[0], 64)], routes=[Route(names)])
    thrown = Box.around((box.cx, SQUARES.at(0, (dice_row + 0.5) / ROWS)[1] + 20), 200, 90)
    return Shot([_board(Spiral("leaflet", False)), goose, Dice("dice", dice, thrown, 78, tray=False)], box)


PICTURES = Pictures(
    table=Script(
        4,
        ", ".join(["throw"] * 8),
        position=[14, 0, 28, 40],
        dice=[2, 3, 4, 2, 3, 4, 5, 6, 1, 3, 4, 4, 1, 2, 6, 4],
    ),
    tile=Shot(Script(3, position=[47, 61, 38]), Box(262, 160, 560, 340), tilt=-5),
    steps=[
        _step([1, 2, 3, 4], (1, 2), column=0, row=3, dice_row=4),
        Shot(Script(2, position=[7, 11]), Box(581, 333, 300, 300)),
        _step([60, 61, 62, 63], (1, 2), column=2, row=1, dice_row=2),
    ],
)


def _footing(square: int, index: int, crowd: int) -> tuple[Point, float]:
    """Where one of the geese on a square stands, and how large it is drawn."""
    x, y = _CENTRES[square]
    if square == START:
        return (x + (index % 3 - 1) * 50, y + (42 if index > 2 else -2)), 50
    if crowd == 1:
        return (x + 4, y + 12), 60
    across = 2 if crowd < 5 else 3
    row, column = divmod(index, across)
    return (x + (column / (across - 1) - 0.5) * 36, y + (16 if crowd == 2 else row * 32 - 8)), 44


def _flock(game: "Goose") -> Board:
    places, pieces = {str(square): centre for square, centre in enumerate(_CENTRES)}, []
    for seat, square in enumerate(game.squares):
        index = seat if square == START else game.squares[:seat].count(square)
        places[f"{square} {seat}"], size = _footing(square, index, game.squares.count(square))
        pieces.append(Piece("goose", seat, f"{square} {seat}", size))
    trail = []
    if game.trail:
        seat, path = game.trail
        trail = [*map(str, path[:-1]), f"{path[-1]} {seat}"]
    return Board(places, 48, pieces, trail, scenery=[*places])


def _plight(game: "Goose", seat: int) -> Msg | None:
    if game.lots.get(seat):
        return msg("role.threw", n=game.lots[seat])
    return msg(f"role.{game.stuck[seat].picture}") if seat in game.stuck else None


def layout(game: "Goose") -> Layout:
    picture, line = game.news
    parts: list[Part] = [
        _board(game.spiral),
        Figure("goose_card", Box(14, 208, 170, 298), {"picture": picture, "line": line}),
        _flock(game),
        Dice("dice", game.dice or (0, 0), Box(10, 14, 178, 182), 54, throw=game.throws, spot="throw"),
    ]
    notes = [SeatNote(_plight(game, seat), at, msg("unit.square")) for seat, at in enumerate(game.squares)]
    return Layout(parts, msg("status.first" if game.lots else "status"), notes)
