"""The table of backgammon: an open case, with a tray for the stones borne off and a well for the cube."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from compendium.engine import THROW, Moment
from compendium.games.display.sheets import name_cell
from compendium.games.race.backgammon import rules
from compendium.games.race.backgammon.board import BAR, HOME, OFF, STONES, Hop, facing, hits, pips, point_name
from compendium.games.race.backgammon.rules import Backgammon
from compendium.layout import (
    Board,
    Box,
    Cell,
    CutOut,
    Dice,
    Display,
    Figure,
    Gesture,
    Label,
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
from compendium.message import Msg, Text, msg

CASE = Box(12, 12, 880, 638)
HALVES = Box(88, 42, 330, 574), Box(474, 42, 330, 574)
"""The outer boards and the homes."""
TRAYS = Box(816, 42, 62, 232), Box(816, 384, 62, 232)
"""The far one and the near one."""
WELL = Box(26, 42, 50, 574)
POINT_LENGTH = 240
_STONE, _EDGE, _DIE = 53, 14.6, 52
_PITCH, _TALLEST = 47, 5


@dataclass(frozen=True)
class Case:
    counted_from_near: bool
    """The points are numbered for the near player."""


@dataclass(frozen=True)
class Cube:
    value: int
    offered: bool


@dataclass(frozen=True)
class Chequer(Look):
    dark: bool
    width = 0.92


@dataclass(frozen=True)
class OnEdge(Look):
    """A stone that stands in the tray."""

    dark: bool


def column_of(point: int) -> Box:
    """A point, in the near player's numbers, from the frame to the middle of the board."""
    place = 12 - point if point <= 12 else point - 13
    return HALVES[place // HOME].columns(HOME)[place % HOME].rows(2)[point <= 12]


class Stack(NamedTuple):
    """The stones on a point, on the bar or in a tray."""

    name: str
    area: Box
    foot: float
    """How far down the first stone lies."""
    pitch: float
    """From one stone to the next; negative where they go upwards."""
    tallest: int
    """More stones than this are pushed together."""
    seat: int
    stones: int

    def slot(self, height: int) -> str:
        return f"{self.name}.{height}"

    @property
    def top(self) -> str:
        return self.slot(self.stones - 1)

    @property
    def free(self) -> str:
        return self.slot(self.stones)

    def places(self) -> dict[str, Point]:
        """With the free place first, so that the top stone gets a click that is meant for neither."""
        squeeze = min(1, (self.tallest - 1) / max(1, self.stones - 1))
        clear_of_the_top = max(self.stones, self.stones - 1 + _STONE / 2 / abs(self.pitch))
        heights = {self.free: min(clear_of_the_top, self.tallest - 0.2)}
        heights |= {self.slot(height): height * squeeze for height in range(self.stones)}
        return {name: (self.area.cx, self.foot + self.pitch * height) for name, height in heights.items()}


def _posed(white: str, black: str, dice: Sequence[int], picked: str) -> Script:
    """Each side is its points, each as often as it has stones there."""
    sides = [{name: side.split().count(name) for name in side.split()} for side in (white, black)]
    return Script(2, THROW, position={"white": sides[0], "black": sides[1]}, dice=dice, picked=[picked])


_OPENED = Script(
    2,
    "throw, 8/5, 6/5, throw, 24/18, 13/9, throw, 13/7, 8/7, throw, bar/21, 13/11, throw",
    dice=[3, 1, 6, 4, 6, 1, 4, 2, 5, 3],
    options={"target": "3", "cube": "on"},
    picked=["13.3"],
)
_CORNER = Box(468, 294, 348, 348)


class BackgammonDisplay(Display[Backgammon]):
    rests = {rules.THREW_FOR_FIRST: 900, rules.WAS_BLOCKED: 1300, rules.GAME_ENDED: 600}
    pictures = Pictures(
        table=_OPENED,
        tile=CutOut(
            Script(2, "throw, 8/5, 6/5, throw, 24/18, 13/9, throw", dice=[3, 1, 6, 4, 6, 5]),
            Box(76, 300, 560, 340),
            tilt=-4,
        ),
        steps=[
            CutOut(_posed("6 6 6 5 5", "6 6", (4, 2), "6.2"), _CORNER),
            CutOut(_posed("6 6 6 5 5", "22 24 24", (3, 5), "6.2"), _CORNER),
            CutOut(_posed("4 4 3 2 2 2 1", "6 6", (4, 1), "4.1"), Box(536, 294, 348, 348)),
        ],
    )

    def layout(self) -> Layout:
        game = self.game
        hops = game.legal() if self.viewpoint.moves else {}
        parts = [Figure(Case(game.turn == self.viewpoint.near), CASE), *self.beside(), *self.dice()]
        return Layout(
            [*parts, self.stones(list(hops.values()))],
            self.status(),
            [self.seat_note(seat) for seat in range(2)],
            [Gesture(move, self.clicks(hop)) for move, hop in hops.items()],
            preselected=THROW,
            advice=msg("advice.where") if self.viewpoint.picked else None,
            turnable=True,
        )

    def stack(self, seat: int, point: int) -> Stack:
        """What lies on a point, given in this seat's numbers. Places are named in the mover's."""
        game, near = self.game, seat == self.viewpoint.near
        count, downwards = game.sides[seat][point], -1 if near else 1
        name = point_name(point) if seat == game.turn else f"other-{point_name(point)}"
        if point == OFF:
            tray = TRAYS[near]
            return Stack(name, tray, tray.cy - downwards * 104, downwards * _EDGE, STONES + 1, seat, count)
        if point == BAR:
            area = Box(HALVES[0].right, HALVES[0].y, 56, HALVES[0].h).rows(2)[not near]
            return Stack(name, area, HALVES[0].cy + downwards * 62, downwards * _PITCH, 4, seat, count)
        area = column_of(point if near else facing(point))
        foot, pitch = (area.y + 27, _PITCH) if area.y == HALVES[0].y else (area.bottom - 25, -_PITCH)
        name = str(point if seat == game.turn else facing(point))
        if not count:
            seat, count = 1 - seat, game.sides[1 - seat][facing(point)]
        return Stack(name, area, foot, pitch, _TALLEST, seat, count)

    def clicks(self, hop: Hop) -> tuple[str, str]:
        start, end = (self.stack(self.game.turn, point) for point in (hop.start, hop.end))
        return start.top, end.top if hits(self.game.stones, hop) else end.free

    def stones(self, hops: Sequence[Hop]) -> Board:
        stacks = [self.stack(0, point) for point in range(BAR + 1)] + [self.stack(1, OFF), self.stack(1, BAR)]
        places = {name: at for stack in stacks for name, at in stack.places().items()}
        areas = {name: stack.area for stack in stacks for name in (stack.free, stack.top) if name in places}
        pieces = [
            Piece(
                (OnEdge if stack.area in TRAYS else Chequer)(stack.seat == 1), stack.seat, stack.slot(height)
            )
            for stack in stacks
            for height in range(stack.stones)
        ]
        begun = [(hop, self.clicks(hop)) for hop in hops if self.clicks(hop)[0] in self.viewpoint.picked]
        routes = [
            Route([end], [end] if hits(self.game.stones, hop) else [], hop.die) for hop, (_, end) in begun
        ]
        scenery = [name for name in places if name not in areas]
        return Board(places, _STONE, pieces, self.trail(), routes, scenery=scenery, areas=areas)

    def trail(self) -> list[str]:
        if self.game.last_hop is None:
            return []
        seat, hop = self.game.last_hop
        return [self.stack(seat, hop.start).free, self.stack(seat, hop.end).top]

    def dice(self) -> Iterator[Dice]:
        """Each player throws into the half at their right hand."""
        game = self.game
        for seat, faces in enumerate(game.thrown):
            box = Box.around(HALVES[seat == self.viewpoint.near].centre, 300, 70)
            left = list(game.unplayed) if seat == game.turn else []
            spent = [] if len(faces) == 1 else _spent(faces, left)
            waiting = seat == game.turn and not faces and not game.offered
            dice = Dice(f"dice {seat}", faces, box, _DIE, tray=False, throw=game.throws[seat], spent=spent)
            yield replace(dice, faces=(0, 0), spot=THROW) if waiting else dice

    def beside(self) -> Iterator[Part]:
        game = self.game
        for seat, side in enumerate(game.sides):
            y = WELL.cy + (27 if seat == self.viewpoint.near else -29)
            yield Label(pips(side), (TRAYS[0].cx, y), msg("pips"), "felt", size=19, width=72)
        if game.has_cube:
            down = {None: 0.5, self.viewpoint.near: 0.94}.get(game.owner, 0.06)
            at = HALVES[game.turn == self.viewpoint.near].centre if game.offered else WELL.at(0.5, down)
            cube = Cube(2 * game.cube if game.offered else game.cube, game.offered)
            yield Figure(cube, Box.around(at, 46, 46), duration=300, key="cube")

    def status(self) -> Msg:
        target = self.game.options.target
        if target == 1:
            return msg("status.single")
        return msg("status.crawford" if self.game.crawford and self.game.options.cube else "status", n=target)

    def seat_note(self, seat: int) -> SeatNote:
        side, points = msg(f"side.{seat}"), self.game.points[seat]
        if self.game.options.target == 1:
            return SeatNote(side, self.game.sides[seat][OFF], msg("unit.off"))
        return SeatNote(side, points, msg("unit.points", n=points))

    def sheet(self, moment: Moment) -> Sheet | None:
        if moment != rules.GAME_ENDED:
            return None
        won = self.game.games[-1]
        return self.games(msg(f"wins.{won.worth}", who=won.seat, n=won.points))

    def account(self) -> Sheet:
        return self.games(msg("account"))

    def games(self, title: Msg) -> Sheet:
        game = self.game
        rows = [Row(["", *map(name_cell, range(2))])]
        for won in game.games:
            how: Text = msg(f"worth.{won.worth}")
            how = msg("cubed", how=how, n=won.cube) if won.cube > 1 else how
            rows.append(Row([how, *(won.points if seat == won.seat else "" for seat in range(2))]))
        rows.append(Row([msg("total"), *(Cell(points, style="bold") for points in game.points)], ruled=True))
        if game.options.target == 1:
            rows.append(Row([msg("borne-off"), *(side[OFF] for side in game.sides)]))
            rows.append(Row([msg("pips-left"), *map(pips, game.sides)]))
        return Sheet(title, rows, (1.7, 1, 1), "lc")


def _spent(faces: Sequence[int], unplayed: list[int]) -> list[int]:
    spent = []
    for place in reversed(range(len(faces))):
        if faces[place] in unplayed:
            unplayed.remove(faces[place])
        else:
            spent.append(place)
    return spent
