"""The tiles of the three Ludos, the diagrams of their rules, and typical moments of play."""

from collections.abc import Sequence

from compendium.games.race.ludo.cross import QUARTERS, Cross
from compendium.games.race.ludo.display_cross import Horse, LudoBoard, points_of, stalls_of
from compendium.layout import Board, Box, CutOut, Dice, Figure, Part, Pictures, Piece, Point, Route, Script

_CROSSES = {"czech": Cross(5), "french": Cross(7)}
_ACROSS = {"czech": 11, "french": 15}
_SIDE = 594
_CZECH = ("board", "czech")


def _scene(
    board: str, each: int, horses: Sequence[str], pips: int, die: Point, route: str = "", takes: bool = False
) -> list[Part]:
    """The board round the origin, for `each` horses a seat, with those to be shown and a thrown die."""
    cross, square = _CROSSES[board], _SIDE / _ACROSS[board]
    points = dict(points_of(cross)) | {
        f"stall{quarter}{index}": stall
        for quarter in QUARTERS
        for index, stall in enumerate(stalls_of(cross, quarter))
    }
    places = {name: (x * square, y * square) for name, (x, y) in points.items()}
    pieces = [
        Piece(Horse(), seat, place, square - 4) for seat, row in enumerate(horses) for place in row.split()
    ]
    path = route.split()
    return [
        Figure(LudoBoard(cross, tuple(QUARTERS), each), Box.around((0, 0), _SIDE, _SIDE)),
        Board(places, square, pieces, routes=[Route(path, path[-1:] if takes else ())] if path else ()),
        Dice("die", [pips], Box.around(die, 84, 84), 80, tray=False),
    ]


def _at_home(board: str, count: int, quarter: int = 0) -> str:
    """The places of so many horses, from the top of a stable."""
    return " ".join(_CROSSES[board].stable(quarter)[::-1][:count])


def _steps(board: str, each: int) -> list[CutOut]:
    corner = Box(-310, -310, 342, 342)
    route = "37 38 39 R1" if board == "czech" else "53 54 55 R1"
    coming_home = f"{route.split()[0]} {_at_home(board, each - 1)}"
    return [
        CutOut(_scene(board, each, ["stall00 stall01"], 6, (-190, -250), "stall00 0"), corner),
        CutOut(_scene(board, each, ["2", "6"], 4, (-190, -190), "2 3 4 5 6", takes=True), corner),
        CutOut(_scene(board, each, [coming_home], 3, (-190, -136), route), Box(-310, -212, 342, 342)),
    ]


def _tile(board: str, horses: str) -> CutOut:
    return CutOut(_scene(board, 4, horses.split(","), 6, (0, -8)), Box(-285, -300, 570, 346), tilt=-6)


PICTURES = Pictures(
    table=Script(
        4,
        "throw, 21-24, throw, 3-6, throw, yard-20, throw, 20-22, throw, 38-1, throw",
        options={"board": "czech"},
        position=[["2", "21", "R4"], ["3", "17", "G3"], ["35"], ["38", "Y4", "Y2"]],
        dice=[3, 3, 6, 2, 3, 4],
    ),
    tile=_tile("french", "stall00 stall01 4, stall10 stall13 16, 23, 10"),
    tile_with={_CZECH: _tile("czech", "stall00 stall01 3, stall10 stall13 12, 16, 7")},
    steps=_steps("french", 4),
    steps_by=lambda options: _steps(options["board"], int(options["horses"])),
)


def _posed(board: str, horses: str, pips: int = 0, each: int = 4) -> Script:
    """The board, with the seats' horses separated by commas and the first seat's throw made."""
    position = [row.split() for row in horses.split(",")]
    options = {"board": board, "horses": str(each)}
    return Script(
        len(position), "throw" if pips else "", options=options, position=position, dice=[pips or 1]
    )


_TOP_LEFT, _TOP_RIGHT = Box(270, 20, 342, 342), Box(490, 16, 396, 396)


def _team_steps(board: str, each: int) -> list[CutOut]:
    last_horse = "17" if board == "czech" else "25"
    nearly_home = f"{_at_home(board, each)}, , {_at_home(board, each - 1, quarter=2)} {last_horse}, "
    return [
        CutOut(_posed(board, "1, , 4, ", 3, each), _TOP_LEFT),
        CutOut(_posed(board, "3, 1, 3, ", each=each), _TOP_LEFT),
        CutOut(_posed(board, nearly_home, each=each), Box(270, 20, 612, 612)),
    ]


def _short_steps(board: str, each: int) -> list[CutOut]:
    coming_out, _, coming_home = _steps(board, each)
    short_cut = _posed(board, "7, 22" if board == "czech" else "11, 30", 3, each)
    return [coming_out, CutOut(short_cut, _TOP_RIGHT), coming_home]


TEAM_PICTURES = Pictures(
    table=Script(
        4,
        "throw, 13-16, throw, 10-12, throw, 25-29, throw, 33-38, throw",
        options={"board": "czech"},
        position=[["13", "3", "R4"], ["10", "35", "G3"], ["16", "25"], ["33", "Y4"]],
        dice=[3, 2, 4, 5, 2],
    ),
    tile=CutOut(_posed("french", "3, 1, 3, 6"), Box(318, 206, 224, 136), tilt=5),
    tile_with={_CZECH: CutOut(_posed("czech", "3, 1, 3, 6"), Box(318, 206, 224, 136), tilt=5)},
    steps=_team_steps("french", 4),
    steps_by=lambda options: _team_steps(options["board"], int(options["horses"])),
)

SHORT_PICTURES = Pictures(
    table=Script(
        2,
        "throw, 4-7, throw, 23-27, throw, 0-2, throw, 20-22, throw",
        options={"board": "czech"},
        position=[["4", "0", "R4"], ["23", "20", "B3"]],
        dice=[3, 4, 2, 2, 4],
    ),
    tile=CutOut(_posed("french", "11, 30", 3), Box(320, 30, 580, 352), tilt=4),
    tile_with={_CZECH: CutOut(_posed("czech", "7, 21", 3), Box(320, 30, 580, 352), tilt=4)},
    steps=_short_steps("french", 4),
    steps_by=lambda options: _short_steps(options["board"], int(options["horses"])),
)
