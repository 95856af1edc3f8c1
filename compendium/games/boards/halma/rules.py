"""Halma: a race of steps and jumps into the opposite corner."""

from functools import cache
from typing import Literal

from compendium.engine import Options
from compendium.games.boards.grid import DIAGONALS, STRAIGHTS, Grid, neighbours, rays
from compendium.games.boards.positions import EMPTY, Move, Position, Rules, ahead
from compendium.games.boards.rules import BoardGame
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


class HalmaOptions(Options):
    board: Literal["10x10", "16x16"]


class Halma(BoardGame[HalmaRules]):
    options: HalmaOptions
    white_seat = 1

    def chosen_rules(self) -> HalmaRules:
        return HalmaRules(Grid(16 if self.options.board == "16x16" else 10))

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        return self.why_not_to(path) or msg("why.out-of-reach")
