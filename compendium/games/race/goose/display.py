"""The goose's table: the spiral, with the dice and a card that says what has happened beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from compendium.engine import THROW, Moment
from compendium.games.display.sheets import column_heads, name_cell
from compendium.games.race.display import NewsCard, in_a_crowd
from compendium.games.race.goose import rules
from compendium.games.race.goose.rules import Goose
from compendium.games.race.goose.spiral import FIRST_NINES, POND, START, Spiral
from compendium.layout import (
    Board,
    Box,
    CutOut,
    Dice,
    Display,
    Figure,
    Layout,
    Look,
    Part,
    Pictures,
    Piece,
    Point,
    Route,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

COLUMNS, ROWS = 9, 7
SQUARES = Box(206, 24, 675, 609)
_NEST = Box(14, 520, 176, 128)
_TO_READ, _TO_NOTICE = 900, 450


@dataclass(frozen=True)
class GoosePiece(Look):
    lift = 0.1


@dataclass(frozen=True)
class GooseBoard:
    """A path that winds inwards through a meadow. The figure's box is its squares."""

    pictures: tuple[tuple[int, str], ...]
    """By square."""
    arrows: Mapping[int, int]
    """The squares that send a goose on, and where to."""
    nest: Box
    start: Msg


@dataclass(frozen=True)
class GooseNews(NewsCard):
    pass


def cells() -> Iterator[Point]:
    """The column and row of every square from the start on, which lies just outside the bottom left."""
    x, y = -1, ROWS - 1
    yield x, y
    for turn, length in enumerate((9, 6, 8, 5, 7, 4, 6, 3, 5, 2, 4, 1, 3)):
        across, down = ((1, 0), (0, -1), (-1, 0), (0, 1))[turn % 4]
        for _ in range(length):
            x, y = x + across, y + down
            yield x, y


_CENTRES = [SQUARES.at((x + 0.5) / COLUMNS, (y + 0.5) / ROWS) if x >= 0 else _NEST.centre for x, y in cells()]


def _board(spiral: Spiral) -> Figure:
    pictures = {square: "goose" for square in range(POND) if spiral.has_goose(square)}
    pictures |= {square: sign.name for square, sign in spiral.signs.items()}
    pictures |= {square: f"dice {square}" for square in FIRST_NINES.values()} | {POND: "pond"}
    arrows = {square: sign.leads_to for square, sign in spiral.signs.items() if sign.leads_to}
    return Figure(GooseBoard(tuple(pictures.items()), arrows, _NEST, msg("nest")), SQUARES)


def _step(
    spiral: Spiral, path: list[int], dice: tuple[int, int], column: int, row: int, dice_row: int
) -> CutOut:
    """Four columns of the board from this corner, with a goose about to walk and the dice that send it."""
    corner = SQUARES.at(column / COLUMNS, row / ROWS)
    box, names = Box(corner[0], corner[1] + 44, 300, 300), [str(square) for square in path]
    places = dict(zip(names, (_CENTRES[square] for square in path), strict=True))
    goose = Board(places, 40, [Piece(GoosePiece(), 0, names[0], 64)], routes=[Route(names)])
    thrown = Box.around((box.cx, SQUARES.at(0, (dice_row + 0.5) / ROWS)[1] + 20), 200, 90)
    return CutOut([_board(spiral), goose, Dice("dice", dice, thrown, 78, tray=False)], box)


def _steps(rules: str, geese: str) -> list[CutOut]:
    spiral = Spiral(rules, geese == "thirteen")
    return [
        _step(spiral, [1, 2, 3, 4], (1, 2), column=0, row=3, dice_row=4),
        CutOut(
            Script(2, options={"rules": rules, "geese": geese}, position=[7, 11]), Box(581, 333, 300, 300)
        ),
        _step(spiral, [60, 61, 62, 63], (1, 2), column=2, row=1, dice_row=2),
    ]


_PICTURES = Pictures(
    table=Script(
        4,
        ", ".join(["throw"] * 8),
        position=[14, 0, 28, 40],
        dice=[2, 3, 4, 2, 3, 4, 5, 6, 1, 3, 4, 4, 1, 2, 6, 4],
    ),
    tile=CutOut(Script(3, position=[47, 61, 38]), Box(262, 160, 560, 340), tilt=-5),
    steps=_steps("leaflet", "six"),
    steps_by=lambda options: _steps(options["rules"], options["geese"]),
)


def _footing(square: int, index: int, crowd: int) -> tuple[Point, float]:
    """Where one of the geese on a square stands, and how large it is drawn."""
    x, y = _CENTRES[square]
    if square == START:
        return (x + (index % 3 - 1) * 50, y + (42 if index > 2 else -2)), 50
    if crowd == 1:
        return (x + 4, y + 12), 60
    dx, dy = in_a_crowd(index, crowd, 36)
    return (x + dx, y + dy), 44


def _flock(game: Goose) -> Board:
    places, pieces = {str(square): centre for square, centre in enumerate(_CENTRES)}, []
    for seat, square in enumerate(game.squares):
        index = seat if square == START else game.squares[:seat].count(square)
        places[f"{square} {seat}"], size = _footing(square, index, game.squares.count(square))
        pieces.append(Piece(GoosePiece(), seat, f"{square} {seat}", size))
    trail = []
    if game.trail:
        seat, path = game.trail
        trail = [*map(str, path[:-1]), f"{path[-1]} {seat}"]
    return Board(places, 48, pieces, trail, scenery=[*places])


def _plight(game: Goose, seat: int) -> Msg | None:
    if game.lots.get(seat):
        return msg("role.threw", n=game.lots[seat])
    return msg(f"role.{game.stuck[seat].name}") if seat in game.stuck else None


def _news(game: Goose) -> GooseNews:
    if game.latest is None:
        return GooseNews("goose", msg("news.begin"))
    key = game.latest.key
    pictures = {"arrives": "pond", "first-nine": f"dice {game.latest.get('to')}"}
    picture = game.latest_sign.name if game.latest_sign else pictures.get(key, "goose")
    return GooseNews(picture, game.latest._replace(key=f"news.{key}"))


class GooseDisplay(Display[Goose]):
    pictures = _PICTURES
    rests = {
        rules.THREW_FOR_FIRST: _TO_NOTICE,
        rules.STAYED: _TO_NOTICE,
        rules.WALKED: 0,
        rules.LEAPT: _TO_NOTICE,
        rules.MET_A_GOOSE: _TO_NOTICE,
        rules.MET_A_SIGN: _TO_READ,
    }

    def layout(self) -> Layout:
        game = self.game
        parts: list[Part] = [
            _board(game.spiral),
            Figure(_news(game), Box(14, 208, 170, 298)),
            _flock(game),
            Dice("dice", game.dice or (0, 0), Box(10, 14, 178, 182), 54, throw=game.throws, spot=THROW),
        ]
        notes = [
            SeatNote(_plight(game, seat), at, msg("unit.square")) for seat, at in enumerate(game.squares)
        ]
        return Layout(parts, msg("status.first" if game.lots else "status"), notes)

    def cheer(self, moment: Moment) -> Point | None:
        sign, square = self.game.latest_sign, self.game.squares[self.game.turn]
        helps = moment == rules.MET_A_SIGN and sign is not None and (sign.leads_to or 0) > square
        return _CENTRES[square] if helps or moment == rules.MET_A_GOOSE else None

    def account(self) -> Sheet:
        game = self.game
        head = column_heads("square", "throws", "geese")
        figures = enumerate(zip(game.squares, game.turns, game.lifts, strict=True))
        rows = [Row([name_cell(seat), *counts]) for seat, counts in figures]
        return Sheet(msg("account"), [head, *rows], (1.5, 1, 1, 1.2), "lc")
