"""The tiles of the three Ludos, the diagrams of their rules, and typical moments of play."""

from collections.abc import Sequence

from compendium.games.race.ludo.cross import QUARTERS, Cross
from compendium.games.race.ludo.display_cross import Horse, LudoBoard, points_of, stalls_of
from compendium.layout import Board, Box, CutOut, Dice, Figure, Part, Pictures, Piece, Point, Route, Script

_CROSS, _SQUARE = Cross(5), 54
_POINTS = dict(points_of(_CROSS)) | {
    f"stall{quarter}{index}": stall
    for quarter in QUARTERS
    for index, stall in enumerate(stalls_of(_CROSS, quarter))
}


def _scene(horses: Sequence[str], pips: int, die: Point, route: str = "", takes: bool = False) -> list[Part]:
    """The Czech board round the origin, with each seat's horses and a thrown die."""
    places = {name: (x * _SQUARE, y * _SQUARE) for name, (x, y) in _POINTS.items()}
    pieces = [Piece(Horse(), seat, place, 50) for seat, row in enumerate(horses) for place in row.split()]
    path = route.split()
    squares = Box.around((0, 0), 11 * _SQUARE, 11 * _SQUARE)
    return [
        Figure(LudoBoard(_CROSS, tuple(QUARTERS), 4), squares),
        Board(places, _SQUARE, pieces, routes=[Route(path, path[-1:] if takes else ())] if path else ()),
        Dice("die", [pips], Box.around(die, 84, 84), 80, tray=False),
    ]


PICTURES = Pictures(
    table=Script(
        4,
        "throw, 21-24, throw, 3-6, throw, yard-20, throw, 20-22, throw, 38-1, throw",
        options={"board": "czech"},
        position=[["2", "21", "R4"], ["3", "17", "G3"], ["35"], ["38", "Y4", "Y2"]],
        dice=[3, 3, 6, 2, 3, 4],
    ),
    tile=CutOut(
        _scene(["stall00 stall01 3", "stall10 stall13 12", "16", "7"], 6, (0, -8)),
        Box(-285, -300, 570, 346),
        tilt=-6,
    ),
    steps=[
        CutOut(_scene(["stall00 stall01"], 6, (-190, -250), "stall00 0"), Box(-310, -310, 342, 342)),
        CutOut(_scene(["2", "6"], 4, (-190, -190), "2 3 4 5 6", takes=True), Box(-310, -310, 342, 342)),
        CutOut(_scene(["37 R4 R3 R2"], 3, (-190, -136), "37 38 39 R1"), Box(-310, -212, 342, 342)),
    ],
)


def _posed(horses: str, pips: int = 0, moves: str = "throw") -> Script:
    """The Czech board, with the seats' horses separated by commas and the first seat's throw made."""
    position = [row.split() for row in horses.split(",")]
    return Script(
        len(position), moves if pips else "", options={"board": "czech"}, position=position, dice=[pips or 1]
    )


_TOP_LEFT, _TOP_RIGHT = Box(270, 20, 342, 342), Box(490, 16, 396, 396)

TEAM_PICTURES = Pictures(
    table=Script(
        4,
        "throw, 13-16, throw, 10-12, throw, 25-29, throw, 33-38, throw",
        options={"board": "czech"},
        position=[["13", "3", "R4"], ["10", "35", "G3"], ["16", "25"], ["33", "Y4"]],
        dice=[3, 2, 4, 5, 2],
    ),
    tile=CutOut(_posed("3, 1, 3, 6"), Box(318, 206, 224, 136), tilt=5),
    steps=[
        CutOut(_posed("1, , 4, ", 3), _TOP_LEFT),
        CutOut(_posed("3, 1, 3, "), _TOP_LEFT),
        CutOut(_posed("R1 R2 R3 R4, , B2 B3 B4 17, "), Box(270, 20, 612, 612)),
    ],
)

SHORT_PICTURES = Pictures(
    table=Script(
        2,
        "throw, 4-7, throw, 23-27, throw, 0-2, throw, 20-22, throw",
        options={"board": "czech"},
        position=[["4", "0", "R4"], ["23", "20", "B3"]],
        dice=[3, 4, 2, 2, 4],
    ),
    tile=CutOut(_posed("7, 21", 3), Box(320, 30, 580, 352), tilt=4),
    steps=[PICTURES.steps[0], CutOut(_posed("7, 22", 3), _TOP_RIGHT), PICTURES.steps[2]],
)
