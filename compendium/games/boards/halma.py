"""Halma: a race of steps and jumps into the opposite corner."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import ClassVar

from compendium.games.boards.family import BoardGame
from compendium.games.boards.grid import DIAGONALS, STRAIGHTS, Grid, neighbours, rays
from compendium.games.boards.rules import EMPTY, Move, Position, Rules, ahead
from compendium.games.boards.table import SQUARES, BoardTable, close_up, posed
from compendium.games.unparted import named_figure
from compendium.layout import Box, Layout, Part, Pictures, Route, Script, SeatNote, Shot, Sight
from compendium.message import Msg, msg

_ALL_WAYS = STRAIGHTS + DIAGONALS
# By the board's size: the rows of a camp, and how many turns the two players have together.
_ROWS = {10: (5, 4, 3, 2, 1), 16: (5, 5, 4, 3, 2)}
_TURNS = {10: 200, 16: 400}


@cache
def camp(size: int, seat: int) -> tuple[int, ...]:
    """Where the seat starts, which is the other's goal."""
    corner = [rank * size + file for rank, width in enumerate(_ROWS[size]) for file in range(width)]
    return tuple(size**2 - 1 - square if seat else square for square in corner)


@cache
def _jumps(size: int) -> tuple[tuple[tuple[int, int], ...], ...]:
    """For each square, the pairs of a square to jump over and the one behind it."""
    return tuple(tuple((r[0], r[1]) for r in found if len(r) > 1) for found in rays(size, _ALL_WAYS))


class HalmaRules(Rules):
    sides = ("b", "w")

    def goal(self, seat: int) -> tuple[int, ...]:
        return camp(self.grid.size, 1 - seat)

    def opening(self) -> Position:
        stones = {square: self.sides[seat] for seat in range(2) for square in self.goal(1 - seat)}
        return Position("".join(stones.get(square, EMPTY) for square in self.grid.squares), 0)

    def victor(self, position: Position) -> int | None:
        for seat in (1 - position.mover, position.mover):
            standing = [position.cells[square] for square in self.goal(seat)]
            if EMPTY not in standing and 2 * standing.count(self.sides[seat]) > len(standing):
                return seat
        return None

    def turns(self, position: Position) -> list[Move]:
        cells, own = position.cells, self.sides[position.mover]
        around, found = neighbours(self.grid.size, _ALL_WAYS), []
        for start in (square for square, stone in enumerate(cells) if stone == own):
            found += [Move((start, end)) for end in around[start] if cells[end] == EMPTY]
            found += map(Move, self._chains(cells, start))
        return found

    def _chains(self, cells: str, start: int) -> list[tuple[int, ...]]:
        """A shortest chain to each square in reach. None can pass over `start`, as jumps keep parity."""
        jumps, reached = _jumps(self.grid.size), {start}
        chains: list[tuple[int, ...]] = [(start,)]
        for chain in chains:
            for over, landing in jumps[chain[-1]]:
                if cells[over] != EMPTY and cells[landing] == EMPTY and landing not in reached:
                    reached.add(landing)
                    chains.append((*chain, landing))
        return chains[1:]

    def notation(self, move: Move) -> str:
        return super().notation(Move((move.path[0], move.path[-1])))

    def quiet_limit(self, position: Position) -> int:
        return _TURNS[self.grid.size]

    def leader(self, position: Position) -> int | None:
        return ahead([-self.distance(position, seat) for seat in range(2)])

    def way_left(self, square: int, seat: int) -> int:
        """Files plus ranks to the corner of the seat's goal."""
        from_a1 = self.grid.file(square) + self.grid.rank(square)
        return from_a1 if seat else 2 * (self.grid.size - 1) - from_a1

    def distance(self, position: Position, seat: int) -> int:
        return sum(
            self.way_left(s, seat) for s, stone in enumerate(position.cells) if stone == self.sides[seat]
        )

    def arrived(self, position: Position, seat: int) -> int:
        return sum(position.cells[square] == self.sides[seat] for square in self.goal(seat))


class HalmaTable(BoardTable[BoardGame[HalmaRules]]):
    looks: ClassVar[Mapping[str, str]] = {"b": "pawn", "w": "pawn"}

    def figures(self) -> Iterator[Part]:
        goals = [[self.centre(square) for square in self.game.rules.goal(seat)] for seat in range(2)]
        yield named_figure(
            "chequers", SQUARES, {"size": self.grid.size, "turned": self.turned, "woods": "maple"}
        )
        yield named_figure("camps", SQUARES, {"goals": goals, "side": self.size()})

    def beside(self, seat: int) -> Iterator[Part]:
        rules = self.game.rules
        yield self.rack(seat, len(rules.goal(seat)), rules.arrived(self.game.position, seat))[0]

    def seat_note(self, seat: int) -> SeatNote:
        rules = self.game.rules
        return SeatNote(
            None, rules.arrived(self.game.position, seat), msg("unit.home", n=len(rules.goal(seat)))
        )

    def clicks(self, move: Move) -> tuple[str, ...]:
        return self.names((move.path[0], move.path[-1]))

    def routes(self) -> list[Route]:
        """A step needs no line, and eight of them would hide the jumps."""
        steps = [move.path for move in self.begun if self.grid.distance(*move.path[:2]) == 1]
        return [Route(self.names(m.path[-1:] if m.path in steps else m.path)) for m in self.begun]


class Halma(BoardGame[HalmaRules]):
    white_seat = 1
    pictures = Pictures(
        table=Script(2, "c3-d4, h8-g7, a1-e5, j10-f6, c1-c3, h10-h8, a3-c5, j8-h6", picked=["c3"]),
        tile=Shot(
            posed("e4 f5 h4 g3 h5", "a1 b1 c1 d1 a2 b2 c2 a3 b3 c3 a4 d4 e2"),
            Box(150, 330, 480, 291),
            tilt=-4,
        ),
        steps=[
            close_up(posed("j10", "e6", "e6"), 2, 2),
            close_up(posed("e6 j10", "c3 d4", "c3"), 2, 3),
            close_up(posed("a9", "f10 g10 h10 i10 j10 g9 h9 i9 j9 h8 i8 j8 i7 j7 h6"), 5, 0),
        ],
    )

    def chosen_rules(self) -> HalmaRules:
        return HalmaRules(Grid(int(self.options["board"].partition("x")[0])))

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        return self.why_not_to(path) or msg("why.out-of-reach")

    def counts(self, seat: int) -> Mapping[str, int]:
        position = self.position
        return {"home": self.rules.arrived(position, seat), "distance": self.rules.distance(position, seat)}

    def layout(self, sight: Sight) -> Layout:
        return HalmaTable(self, sight).layout()
