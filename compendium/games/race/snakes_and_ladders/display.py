"""The table of Snakes and Ladders: the jungle, with the die and a card of news beside it."""

from dataclasses import dataclass
from math import dist, pi, sin

from compendium.engine import THROW, Moment
from compendium.games.display.sheets import column_heads, name_cell
from compendium.games.race.display import NewsCard, in_a_crowd
from compendium.games.race.snakes_and_ladders import rules
from compendium.games.race.snakes_and_ladders.rules import LADDERS, SNAKES, START, SnakesAndLadders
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
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

SQUARES = Box(214, 22, 670, 610)
CLEARING = Box(14, 522, 186, 124)
"""Where the monkeys wait."""
_STEP, _BEND = 44, 130


@dataclass(frozen=True)
class Jungle:
    ladders: tuple[tuple[int, int], ...]
    snakes: tuple[tuple[int, int], ...]
    start: Msg


@dataclass(frozen=True)
class JungleNews(NewsCard):
    pass


@dataclass(frozen=True)
class Monkey(Look):
    lift = 0.08


def square_at(number: int) -> Box:
    row, place = divmod(number - 1, 10)
    return SQUARES.rows(10)[9 - row].columns(10)[9 - place if row % 2 else place]


def _centre(square: int) -> Point:
    return CLEARING.centre if square == START else square_at(square).at(0.56, 0.58)


def course(start: int, end: int, share: float) -> Point:
    """A point on the way up a ladder, or along the winding snake that leads down."""
    (x, y), (to_x, to_y) = _centre(start), _centre(end)
    length = dist((x, y), (to_x, to_y))
    aside = 0 if end > start else 19 * sin(pi * share * max(3, round(2 * length / _BEND))) / length
    return x + (to_x - x) * share + (to_y - y) * aside, y + (to_y - y) * share - (to_x - x) * aside


def _footing(square: int, index: int, crowd: int) -> tuple[Point, float]:
    x, y = _centre(square)
    if square == START:
        return (x + (index % 3 - 1) * 54, y + (38 if index > 2 else -4)), 52
    dx, dy = in_a_crowd(index, crowd, 28) if crowd > 1 else (0, 0)
    return (x + dx, y + dy * 0.8), 42 if crowd > 1 else 58


def _posed(*squares: int, dice: int = 0) -> Script:
    return Script(len(squares), THROW if dice else "", position=list(squares), dice=[dice] if dice else [])


class SnakesAndLaddersDisplay(Display[SnakesAndLadders]):
    rests = {rules.HOPPED: 0, rules.STAYED: 900, rules.MET_ONE: 700, rules.CARRIED: 300}
    pictures = Pictures(
        table=Script(4, ", ".join([THROW] * 5), position=[22, 46, 63, 9], dice=[2, 3, 4, 1, 4]),
        tile=CutOut(_posed(45, 67, 56), Box(380, 170, 420, 255), tilt=4),
        steps=[
            CutOut(_posed(0, 0, dice=4), Box(0, 3, 206, 206)),
            CutOut(_posed(21, 2), Box(208, 410, 228, 228)),
            CutOut(_posed(26, 6), Box(400, 410, 228, 228)),
        ],
    )

    def layout(self) -> Layout:
        game = self.game
        jungle = Jungle(tuple(LADDERS.items()), tuple(SNAKES.items()), msg("clearing"))
        parts: list[Part] = [
            Figure(jungle, SQUARES),
            Figure(self.news(), Box(14, 208, 178, 300)),
            self.troop(),
            Dice("die", game.dice or (0,), Box(12, 14, 182, 184), 78, throw=sum(game.throws), spot=THROW),
        ]
        return Layout(parts, msg("status"), [SeatNote(None, at, msg("unit.square")) for at in game.squares])

    def cheer(self, moment: Moment) -> Point | None:
        path = self.game.trail[1] if self.game.trail else [START]
        return _centre(path[-1]) if moment == rules.CARRIED and path[-1] > path[0] else None

    def news(self) -> JungleNews:
        if (latest := self.game.latest) is None:
            return JungleNews("begin", msg("news.begin"))
        return JungleNews(latest.key, latest._replace(key=f"news.{latest.key}"))

    def troop(self) -> Board:
        squares, places, pieces = self.game.squares, {}, []
        for seat, square in enumerate(squares):
            index = seat if square == START else squares[:seat].count(square)
            places[f"{square} {seat}"], size = _footing(square, index, squares.count(square))
            pieces.append(Piece(Monkey(), seat, f"{square} {seat}", size))
        trail = []
        if self.game.trail:
            seat, path = self.game.trail
            way = [_centre(square) for square in path[:-1]]
            if abs(path[1] - path[0]) > 1:
                steps = max(4, round(dist(way[0], _centre(path[1])) / _STEP))
                way = [course(path[0], path[1], step / steps) for step in range(steps)]
            places |= {f"way {x:.0f} {y:.0f}": (x, y) for x, y in way}
            trail = [*(f"way {x:.0f} {y:.0f}" for x, y in way), f"{path[-1]} {seat}"]
        return Board(places, 46, pieces, trail, scenery=[*places])

    def account(self) -> Sheet:
        game = self.game
        figures = enumerate(zip(game.squares, game.throws, game.climbs, game.slides, strict=True))
        rows = [Row([name_cell(seat), *counts]) for seat, counts in figures]
        head = column_heads("square", "throws", "ladders", "snakes")
        return Sheet(msg("account"), [head, *rows], (1.7, 1, 1, 1, 1), "lc")
