"""The Ludo table: the board, with the die and the state of the race beside it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from compendium.engine import THROW, Moment
from compendium.games.display.sheets import column_heads, name_cell
from compendium.games.race.ludo.course import SIX, WAITING, Ride
from compendium.games.race.ludo.cross import CENTRE, QUARTERS, YARD
from compendium.games.race.ludo.display_cross import Horse, LudoBoard, points_of, stalls_of, turned, yard_of
from compendium.games.race.ludo.display_pictures import PICTURES, SHORT_PICTURES, TEAM_PICTURES
from compendium.games.race.ludo.rules import FOUND_NO_MOVE, RODE, TRIUMPHED, Ludo
from compendium.layout import (
    Action,
    Board,
    Box,
    Cell,
    Dice,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Piece,
    Point,
    Route,
    Row,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

SQUARES = Box(278, 28, 596, 596)
GO = "go"


@dataclass(frozen=True)
class Hurdle:
    """A length of fence, where two partners' horses make a wall."""


@dataclass(frozen=True)
class Pennant:
    """A team's badge: a shield halved in the partners' colours."""

    seats: tuple[int, ...]


class Placing:
    """Where everything stands on the felt. In a yard and in the centre each horse has a place of its own."""

    def __init__(self, game: Ludo) -> None:
        self.game = game
        self.square = SQUARES.w / (2 * game.cross.arm + 1)
        self.places = {name: self.on_felt(point) for name, point in points_of(game.cross).items()}
        for seat, quarter in enumerate(game.quarters):
            for index, stall in enumerate(stalls_of(game.cross, quarter)):
                self.places[f"{YARD} {seat} {index}"] = self.on_felt(stall)
                # The centre has room for one small horse a seat, so the others hide behind it.
                self.places[f"{CENTRE} {seat} {index}"] = self.on_felt(turned((-0.25, -0.25), quarter))
        self.walls = game.course.walls(game.horses)
        for wall in self.walls:
            x, y = self.places[wall]
            for seat in range(game.players):
                self.places[f"wall {wall} {seat}"] = (x + self.square * (0.25 if seat > 1 else -0.25), y + 5)

    def on_felt(self, point: Point) -> Point:
        return SQUARES.cx + point[0] * self.square, SQUARES.cy + point[1] * self.square

    def taken(self, seat: int, distance: int) -> list[str]:
        """The spots of this seat's horses at this distance."""
        place, count = self.game.course.routes[seat][distance], self.game.horses[seat].count(distance)
        return [f"{place} {seat} {index}" for index in range(count)] if place in (YARD, CENTRE) else [place]

    def footing(self, seat: int, spot: str) -> str:
        """The two horses of a wall stand side by side."""
        return f"wall {spot} {seat}" if spot in self.walls else spot

    def pieces(self) -> Iterator[Piece]:
        sizes = {YARD: 44, CENTRE: self.square * 0.5} | dict.fromkeys(self.walls, self.square * 0.64)
        for seat, horses in enumerate(self.game.horses):
            for distance in sorted(set(horses)):
                size = sizes.get(self.game.course.routes[seat][distance], self.square * 0.76)
                for spot in self.taken(seat, distance):
                    yield Piece(Horse(), seat, self.footing(seat, spot), size)

    def path(self, seat: int, ride: Ride, made: bool) -> list[str]:
        path = list(self.game.course.routes[seat][ride.start : ride.end + 1])
        if ride.start == WAITING:
            path[0] = f"{YARD} {seat} {self.game.horses[seat].count(WAITING) - (0 if made else 1)}"
        if made:
            path[-1] = self.footing(seat, self.taken(seat, ride.end)[-1])
        return path

    def board(self, rides: Mapping[str, Ride]) -> Board:
        game, routes = self.game, []
        for ride in rides.values():
            path = self.path(game.turn, ride, made=False)
            routes.append(
                Route(path, path[-1:] if game.course.victim(game.horses, game.turn, ride.end) else ())
            )
        trail = self.path(*game.last, made=True) if game.last else ()
        scenery = [place for place in self.places if place.startswith((f"{CENTRE} ", "wall "))]
        pieces = list(self.pieces())
        return Board(self.places, self.square, pieces, trail, routes, scenery=scenery, deepened=False)

    def gestures(self, rides: Mapping[str, Ride]) -> Iterator[Gesture]:
        seat = self.game.turn
        for move, ride in rides.items():
            spots = [*reversed(self.taken(seat, ride.start)), self.game.course.routes[seat][ride.end]]
            yield from (Gesture(move, [spot]) for spot in spots)
            if len(rides) == 1:
                yield Gesture(move, [GO])

    def fences(self) -> Iterator[Figure]:
        for x, y in map(self.places.__getitem__, self.walls):
            yield Figure(Hurdle(), Box.around((x, y - self.square * 0.15), self.square * 1.5, self.square))

    def names(self) -> Iterator[Part]:
        reach = (self.game.cross.arm - 1) * self.square
        for seat, quarter in enumerate(self.game.quarters):
            x, y = self.on_felt(yard_of(self.game.cross, quarter))
            name, lit = msg("name", who=seat), seat == self.game.turn
            yield Label(name, (x, y - reach * 0.345), seat=seat, width=reach * 0.86, lit=lit)
            if self.game.has_partners:
                place = Box.around((x - reach * 0.35, y + reach * 0.09), 36, 36)
                yield Figure(Pennant(tuple(self.game.course.side(seat))), place)


class LudoDisplay(Display[Ludo]):
    pictures = PICTURES
    rests = {RODE: 0, TRIUMPHED: 300, FOUND_NO_MOVE: 350}

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        placing, count = Placing(game), len(game.horses[0])
        rides = (
            {move: ride for move, ride in game.rides().items() if move in viewpoint.moves}
            if game.dice
            else {}
        )
        owners = tuple(game.quarters.index(q) if q in game.quarters else None for q in QUARTERS)
        race_height = 62 + 38 * game.players
        parts: list[Part] = [
            Figure(LudoBoard(game.cross, owners, count), SQUARES),
            *placing.names(),
            *placing.fences(),
            placing.board(rides),
            Dice("die", game.dice or (0,), Box(18, 18, 230, 236), throw=game.throws, spot=THROW),
            Paper(_race(game), Box(20, 270, 226, race_height)),
            Paper(_legend(game), Box(20, 284 + race_height, 226, 356 - race_height)),
        ]
        return Layout(
            parts,
            msg("status", n=game.round),
            [
                SeatNote(_team(game, seat), game.at_home(seat), msg("unit.home", n=count))
                for seat in range(game.players)
            ],
            list(placing.gestures(rides)),
            [Action(GO, msg("go"), "arrow")] if len(rides) == 1 else (),
        )

    def cheer(self, moment: Moment) -> Point | None:
        if moment != TRIUMPHED or self.game.last is None:
            return None
        placing = Placing(self.game)
        return placing.places[placing.path(*self.game.last, made=True)[-1]]

    def account(self) -> Sheet:
        rows = [column_heads("home", "distance", "captures")]
        for seat, horses in enumerate(self.game.horses):
            home = Cell(dots=(self.game.at_home(seat), len(horses)))
            rows.append(Row([name_cell(seat), home, sum(horses), self.game.captures[seat]]))
        return Sheet(msg("account"), rows, (1.4, 1, 1.2, 1.2), "lc")


class TeamLudoDisplay(LudoDisplay):
    pictures = TEAM_PICTURES


class LittleHorsesDisplay(LudoDisplay):
    pictures = SHORT_PICTURES


def _team(game: Ludo, seat: int) -> Msg | None:
    return msg("team", n=seat % 2 + 1) if game.has_partners else None


def _race(game: Ludo) -> Sheet:
    rows = [
        Row(
            [name_cell(seat), Cell(dots=(game.at_home(seat), len(game.horses[seat])))],
            lit=seat == game.turn,
            ruled=game.has_partners and seat == 1,
        )
        for seat in sorted(range(game.players), key=game.course.side)
    ]
    return Sheet(msg("race"), rows, (3, 1.9), "lr")


def _legend(game: Ludo) -> Sheet:
    lit = game.dice == (SIX,)
    rows = [Row([Cell(msg(f"legend.{gift}"), dice=[SIX])], lit=lit) for gift in ("enter", "again")]
    return Sheet(msg("legend"), rows)
