"""The table of Sea Battle: one large chart to hide a fleet on, and then both charts side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from compendium.engine import Moment
from compendium.games.boards.battleships.fleet import SEA, Ship, room_taken, ship_from, squares_in
from compendium.games.boards.battleships.rules import HIT, PLACE, SUNK, WATER, Battleships
from compendium.games.display.figures import Mat
from compendium.games.display.sheets import column_heads, name_cell, score_notes
from compendium.layout import (
    Action,
    Board,
    Box,
    Cell,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Look,
    Order,
    Part,
    Pictures,
    Piece,
    Point,
    Row,
    Script,
    Sheet,
)
from compendium.message import msg

Squares = Sequence[int]
SIDE = SEA.size
TURN = "turn"
(_MIDDLE,) = SEA.read("e5")
_CHARTS = (Box(10, 74, 428, 428), Box(466, 74, 428, 428))
_LARGE_CHART = Box(14, 34, 592, 592)
_HARBOUR = Box(630, 34, 262, 330)
_STILL_TO_PLACE = Box(630, 388, 262, 238)


@dataclass(frozen=True)
class Hull(Look):
    """A ship that is being placed, held by its `middle` square."""

    length: int
    upright: bool

    @property
    def middle(self) -> int:
        return (self.length - 1) // 2

    @property
    def span(self) -> int:
        """So many squares have that one in their middle and hold the ship."""
        return self.length // 2 * 2 + 1

    def held_at(self, square: int) -> Ship:
        """Near an edge it is pushed back onto the sea."""
        along = SEA.rank(square) if self.upright else SEA.file(square)
        start = max(0, min(along - self.middle, SEA.size - self.length))
        return ship_from(
            square + (start - along) * (SEA.size if self.upright else 1), self.length, self.upright
        )

    def piece(self, seat: int, place: str, cell: float) -> Piece:
        return Piece(self, seat, place, cell if self.upright else cell * self.span)


@dataclass(frozen=True)
class Chart:
    """A seat's sea."""

    seat: int
    ships: Sequence[Squares]
    wrecks: Sequence[Squares] = ()
    water: Squares = ()
    burning: Squares = ()
    shaded: Squares = ()
    last: int | None = None
    lit: bool = False


@dataclass(frozen=True)
class Roster:
    """Small ships in rows, of which the wrecks are crossed out."""

    seat: int
    afloat: Sequence[int]
    sunk: Sequence[int] = ()


def field_of(chart: Box) -> Box:
    """Its squares, inside the margin with the letters and numbers."""
    return Box(chart.x + chart.w * 0.068, chart.y + chart.h * 0.022, chart.w * 0.91, chart.h * 0.91)


def centre_of(square: int, chart: Box) -> Point:
    return field_of(chart).at((SEA.file(square) + 0.5) / SEA.size, 1 - (SEA.rank(square) + 0.5) / SEA.size)


def _places(chart: Box, first: int) -> dict[str, Point]:
    """The keyboard's ring starts near `first`."""
    squares = sorted(SEA.squares, key=lambda square: SEA.distance(square, first))
    return {SEA.name(square): centre_of(square, chart) for square in squares}


_FLEETS = [["b9-f9", "h5-h8", "b5-b7", "d6-f6", "e3-f3"], ["b2-f2", "i4-i7", "c7-e7", "a4-a6", "g8-g9"]]
_SHOTS = [
    ["c7", "d7", "e7", "e5", "g4", "i5", "i6", "b9", "h1", "c4"],
    ["d9", "e9", "d8", "c4", "g7", "j2", "h6"],
]
_BATTLE = Script(2, "f4, e3, f3, d5", position={"fleets": _FLEETS, "shots": _SHOTS})


class BattleshipsDisplay(Display[Battleships]):
    rests = {WATER: 650, HIT: 500, SUNK: 1200}
    pictures = Pictures(
        table=_BATTLE,
        tile=CutOut(_BATTLE, Box(62, 112, 320, 194.3), tilt=-5),
        steps=[
            CutOut(Script(2, position={"fleets": _FLEETS}), _CHARTS[0]),
            CutOut(_BATTLE, Box(690, 200, 195, 195)),
            CutOut(_BATTLE, Box(520, 120, 215, 215)),
        ],
    )

    def layout(self) -> Layout:
        game = self.game
        return self._placing() if game.placing and self.viewpoint.viewer == game.turn else self._firing()

    def _placing(self) -> Layout:
        """Each click on the ship turns it, so the number of spots picked says how it lies."""
        game, seat, turns = self.game, self.game.turn, len(self.viewpoint.picked)
        length, *later = game.to_place()
        ships, cell = game.ships(seat), field_of(_LARGE_CHART).w / SEA.size
        hulls = [Hull(length, count % 2 == 1) for count in range(turns, turns + min(2, length))]
        gestures = [
            Gesture(PLACE + hull.held_at(square).name, [TURN] * count + [SEA.name(square)])
            for count, hull in enumerate(hulls, turns)
            for square in sorted(SEA.squares, key=lambda square: SEA.distance(square, _MIDDLE))
        ]
        held = hulls[0]
        previews = {
            SEA.name(square): held.piece(seat, SEA.name(held.held_at(square).squares[held.middle]), cell)
            for square in SEA.squares
        }
        off_centre = (held.span - length) * 24
        berth = _HARBOUR.moved(0, off_centre) if held.upright else _HARBOUR.moved(-off_centre, 0)
        sea = Board(_places(_LARGE_CHART, _MIDDLE), cell, [], square=True, marked=False, previews=previews)
        ship = [held.piece(seat, TURN, 48)]
        harbour = Board({TURN: berth.centre}, cell, ship, scenery=[TURN], supply=TURN, areas={TURN: _HARBOUR})
        taken = squares_in(room_taken(ships, game.options.touching))
        chart = Chart(seat, [ship.squares for ship in ships], shaded=taken)
        parts: list[Part] = [Figure(chart, _LARGE_CHART, 120, knock=0), Figure(Mat(), _HARBOUR), sea, harbour]
        if later:
            parts.append(Figure(Roster(seat, later), _STILL_TO_PLACE))
        return Layout(
            parts,
            msg("status.placing"),
            score_notes(game.scores(), "unit.sunk"),
            gestures,
            actions=[Action(TURN, msg("turn-ship"), "turn")] if length > 1 else [],
            order=Order(msg("arrange-for-me")),
            advice=msg("advice.place", lies=msg("lies.up" if held.upright else "lies.across"))
            if length > 1
            else None,
            source=_HARBOUR.centre,
        )

    def _firing(self) -> Layout:
        game, near = self.game, self.viewpoint.near
        charts = [Figure(self._chart(seat), box, 420, knock=0) for seat, box in enumerate(_CHARTS)]
        parts: list[Part] = [*charts, *self._beside_the_charts()]
        if self.viewpoint.moves:
            target = game.left_of(game.turn)
            hits, box = squares_in(game.seas[target].burning), _CHARTS[target]
            places = _places(box, hits[0] if hits else _MIDDLE)
            parts.append(Board(places, field_of(box).w / SEA.size, [], square=True, marked=False))
        return Layout(
            parts,
            msg("status.placing" if game.placing else "status.firing"),
            score_notes(game.scores(), "unit.sunk"),
            on_phone=[] if game.placing else [charts[game.left_of(near)]],
            hand_place=Box(10, 190, 884, 198),
        )

    def _chart(self, seat: int) -> Chart:
        game, sea = self.game, self.game.seas[seat]
        last = game.last.square if game.last and game.last.seat != seat else None
        aimed_at = not game.placing and game.result is None and game.turn != seat
        ships, wrecks = ([ship.squares for ship in each] for each in (game.ships(seat), sea.wrecks))
        water, burning, shaded = map(
            squares_in, (sea.water, sea.burning, room_taken(sea.wrecks, sea.touching))
        )
        return Chart(seat, ships, wrecks, water, burning, shaded, last, aimed_at)

    def _beside_the_charts(self) -> Iterator[Part]:
        game = self.game
        for seat, (box, sea) in enumerate(zip(_CHARTS, game.seas, strict=True)):
            answer = game.last.answer if game.last and game.last.seat != seat else None
            x = box.x + 120 if answer else box.cx
            yield Label(msg("name", who=seat), (x, 38), seat=seat, size=19, width=240)
            if answer:
                words, at = msg(f"answer.{answer.name}"), (box.right - 88, 38)
                yield Label(words, at, size=24, width=176, lit=answer != WATER)
            sunk = [ship.length for ship in sea.wrecks]
            yield Figure(Roster(seat, sea.afloat, sunk), Box(box.x, box.bottom + 24, box.w, 118))

    def cheer(self, moment: Moment) -> Point | None:
        shot = self.game.last
        return (
            centre_of(shot.square, _CHARTS[self.game.left_of(shot.seat)]) if shot and moment == SUNK else None
        )

    def account(self) -> Sheet:
        game, rows = self.game, [column_heads("shots", "hits", "sunk")]
        for seat, sunk in enumerate(game.scores()):
            sea = game.seas[game.left_of(seat)]
            counts = sea.fired_at.bit_count(), sea.hits.bit_count()
            rows.append(Row([name_cell(seat), *counts, Cell(sunk, style="bold")]))
        return Sheet(msg("status.firing"), rows, (1.6, 1, 1, 1), "lc")
