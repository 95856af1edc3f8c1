"""The boards of the mills, and how stones are placed, moved and removed on them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter

from compendium.games.boards.grid import Grid
from compendium.games.boards.positions import EMPTY, Move, Position, Rules, added

Line = tuple[int, ...]
IN_A_MILL = 3


class Web:
    """Points joined by lines. A line of three points is a mill; one of two is only for sliding."""

    def __init__(self, size: int, lines: str) -> None:
        self.grid = Grid(size)
        self.lines = [tuple(self.grid.read(line)) for line in lines.split(", ")]
        self.mills = [line for line in self.lines if len(line) == IN_A_MILL]
        self.points = sorted({point for line in self.lines for point in line})
        pairs = [pair for line in self.lines for pair in pairwise(line)]
        self.neighbours = {p: sorted(a + b - p for a, b in pairs if p in (a, b)) for p in self.points}
        self.mills_through = {p: [mill for mill in self.mills if p in mill] for p in self.points}
        self._slices = itemgetter(*(slice(a, c + 1, b - a) for a, b, c in map(sorted, self.mills)))

    def rows(self, cells: str) -> Sequence[str]:
        """The three letters of each of `mills`."""
        rows: Sequence[str] = self._slices(cells)
        return rows

    def closed(self, cells: str, stone: str) -> list[Line]:
        return [
            mill for mill, row in zip(self.mills, self.rows(cells), strict=True) if row == stone * IN_A_MILL
        ]


_INNER = "b2 d2 f2, b6 d6 f6, b2 b4 b6, f2 f4 f6, c3 d3 e3, c5 d5 e5, c3 c4 c5, e3 e4 e5"
_OUTER = "a1 d1 g1, a7 d7 g7, a1 a4 a7, g1 g4 g7"
WEBS = {
    "full": Web(7, f"{_INNER}, {_OUTER}, d1 d2 d3, d5 d6 d7, a4 b4 c4, e4 f4 g4"),
    "inner": Web(7, f"{_INNER}, d2 d3, d5 d6, b4 c4, e4 f4"),
    "nine-points": Web(3, "a1 b1 c1, a2 b2 c2, a3 b3 c3, a1 a2 a3, b1 b2 b3, c1 c2 c3, a1 b2 c3, c1 b2 a3"),
}


@dataclass(frozen=True)
class MillRules(Rules):
    """The tally is each seat's stones in hand, and a placement is a path of one point."""

    board: str
    flying: bool = False

    repetition_draws = True

    @property
    def web(self) -> Web:
        return WEBS[self.board]

    def largest_tally(self) -> int:
        return 9

    def in_play(self, square: int) -> bool:
        return square in self.web.neighbours

    def opening(self) -> Position:
        return Position(EMPTY * len(self.grid.squares), 0, (self.largest_tally(),) * 2)

    def stones(self, position: Position, seat: int) -> int:
        return position.cells.count(self.sides[seat]) + position.tally[seat]

    def victor(self, position: Position) -> int | None:
        seats = (position.mover, 1 - position.mover)
        return next((1 - seat for seat in seats if self.stones(position, seat) < IN_A_MILL), None)

    def turns(self, position: Position) -> list[Move]:
        found: list[Move] = []
        for path in self.paths(position):
            victims = self.removable(position) if self.closes(position, path, position.mover) else []
            found += [Move(path, (victim,)) for victim in victims] or [Move(path)]
        return found

    def flies(self, position: Position) -> bool:
        return self.flying and self.stones(position, position.mover) == IN_A_MILL

    def paths(self, position: Position) -> Iterator[tuple[int, ...]]:
        cells, mover, hands, web = position.cells, position.mover, position.tally, self.web
        if hands[mover]:
            return ((point,) for point in web.points if cells[point] == EMPTY)
        flies = self.flies(position)
        own = [point for point in web.points if cells[point] == self.sides[mover]]
        ways = ((start, end) for start in own for end in (web.points if flies else web.neighbours[start]))
        return (way for way in ways if cells[way[1]] == EMPTY)

    def closes(self, position: Position, path: tuple[int, ...], seat: int) -> bool:
        """Whether a stone of this seat would complete a mill by going this way."""
        cells, stone = position.cells, self.sides[seat]
        for a, b, c in self.web.mills_through[path[-1]]:
            two_stand = (cells[a] + cells[b] + cells[c]).count(stone) == IN_A_MILL - 1
            if two_stand and (len(path) == 1 or path[0] not in (a, b, c)):
                return True
        return False

    def removable(self, position: Position) -> list[int]:
        enemy = self.sides[1 - position.mover]
        stones = [point for point in self.web.points if position.cells[point] == enemy]
        sheltered = {point for mill in self.web.closed(position.cells, enemy) for point in mill}
        return [point for point in stones if point not in sheltered] or stones

    def tally_after(self, position: Position, move: Move) -> tuple[int, int]:
        return added(position.tally, position.mover, -1) if len(move.path) == 1 else position.tally

    def notation(self, move: Move) -> str:
        return "x".join([super().notation(move), *map(self.grid.name, move.takes)])

    def is_quiet(self, position: Position, move: Move) -> bool:
        return len(move.path) > 1 and not move.takes
