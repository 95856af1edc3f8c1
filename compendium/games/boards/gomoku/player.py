"""Five in a Row: a search of the most telling squares, which follows every four to its answer."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from operator import add

from compendium.games.boards.gomoku.player_shapes import Shape, shape_at, shapes_in
from compendium.games.boards.gomoku.rules import MARKS, Gomoku, along, lines_of, marked
from compendium.games.boards.player.filling import Player, counted_from
from compendium.games.boards.positions import EMPTY
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

# By shape. A square's pull is the sum over its four lines, and still tells which is its best shape.
_PULL = (0, 20, 80, 90, 1000, 1300, 10_000, 100_000)
_OPEN_THREE, _FOUR, _OPEN_FOUR, _FIVE = _PULL[Shape.OPEN_THREE :]
_FORK = 2 * _OPEN_THREE
_TAKEN = -10 * _FIVE
_PROMISE = (0, 1, 3, 4, 12, 14, 25, 30)
_INITIATIVE, _FORK_TO_COME = 1.25, 150
_WIDTH, _FIRST_WIDTH = 9, 16
# A beginner's liking for making each shape, and for spoiling it. It seldom minds an open three.
_MAKING, _SPOILING = (0, 4, 5, 8, 10, 14, 20, 200), (0, 2, 3, 4, 6, 7, 13, 100)


@dataclass(unsafe_hash=True, slots=True)
class Position:
    cells: str
    mover: int
    pulls: list[list[int]] = field(compare=False)
    """For each seat, how much a mark of its own would do on each square."""
    promise: list[int] = field(compare=False)
    """For each seat, over the whole sheet."""
    lost: bool = field(compare=False, default=False)


class GomokuPlayer(Player[Gomoku, Position]):
    oversights, blur = 0.35, 3
    steady_turns, sharp_positions = 1, 4_000
    spread = 400

    def studied(self) -> Position:
        grid, (cells, mover) = self.game.grid, self.game.position
        lines = lines_of(grid.size, self.game.needed)
        self.lines_through: list[list[range]] = [[] for _ in grid.squares]
        middle = len(cells) // 2
        central = [grid.size // 2 - grid.distance(square, middle) for square in grid.squares]
        pulls = [pull if mark == EMPTY else _TAKEN for pull, mark in zip(central, cells, strict=True)]
        position = Position(cells, mover, [pulls, pulls.copy()], [0, 0])
        for line in lines:
            self._count(position, line, along(cells, line), 1)
            for square in line:
                self.lines_through[square].append(line)
        return position

    def _count(self, position: Position, line: range, marks: str, sign: int) -> None:
        """Add what a line offers, or take it away."""
        for seat, pulls in enumerate(position.pulls):
            promise = 0
            for index, shape in shapes_in(marks, MARKS[seat], self.game.needed, self.game.exactly):
                pulls[line[index]] += sign * _PULL[shape]
                promise += _PROMISE[shape]
            position.promise[seat] += sign * promise

    def after(self, position: Position, move: int) -> Position:
        mover = position.mover
        cells, won = marked(position.cells, move, MARKS[mover]), position.pulls[mover][move] >= _FIVE
        after = Position(cells, 1 - mover, [*map(list.copy, position.pulls)], position.promise.copy(), won)
        for line in self.lines_through[move]:
            self._count(after, line, along(position.cells, line), -1)
            self._count(after, line, along(cells, line), 1)
        for pulls in after.pulls:
            pulls[move] = _TAKEN
        return after

    def moves(self, position: Position, width: int = _WIDTH) -> Sequence[int]:
        if position.lost:
            return ()
        own, rival = position.pulls[position.mover], position.pulls[1 - position.mover]
        most, rivals_most = max(own), max(rival)
        if most >= _FIVE or (most >= _OPEN_FOUR and rivals_most < _FIVE):
            return [own.index(most)]
        if rivals_most >= _FIVE:
            return [rival.index(rivals_most)]
        both = [*map(add, own, rival)]
        squares = [s for s in nlargest(width, range(len(both)), both.__getitem__) if both[s] >= 0]
        if rivals_most >= _OPEN_FOUR:
            # An open three is blocked, or outrun with a four.
            return [square for square in squares if rival[square] >= _FOUR or own[square] >= _FOUR]
        return squares

    def considered(self) -> Sequence[int]:
        return self.moves(self.root, _FIRST_WIDTH)

    def is_calm(self, position: Position) -> bool:
        own, rival = position.pulls[position.mover], position.pulls[1 - position.mover]
        return max(own) < _OPEN_FOUR and max(rival) < _FIVE

    def worth(self, position: Position) -> float:
        mover, cells = position.mover, position.cells
        if position.lost:
            return len(cells) - cells.count(EMPTY) - WIN
        worth = _INITIATIVE * position.promise[mover] - position.promise[1 - mover]
        if max(position.pulls[mover]) >= _FORK and max(position.pulls[1 - mover]) < _OPEN_FOUR:
            worth += _FORK_TO_COME
        return worth

    def from_here(self, value: float) -> float:
        return counted_from(len(self.root.cells) - self.root.cells.count(EMPTY), value)

    def _shapes(self, square: int, seat: int) -> list[Shape]:
        game = self.game
        return [
            shape_at(along(self.root.cells, line), line.index(square), MARKS[seat], game.needed, game.exactly)
            for line in self.lines_through[square]
        ]

    def first_look(self, move: int, careless: bool) -> float:
        own, rival = (self.root.pulls[seat][move] for seat in (self.root.mover, 1 - self.root.mover))
        if max(own, rival) < _PULL[Shape.TWO]:
            return 3 * own - 40
        made, spoilt = (bisect(_PULL, pull) - 1 for pull in (own, rival))
        return _MAKING[made] + (0 if careless else _SPOILING[spoilt])

    def reason(self, move: int, value: float) -> Msg:
        mover, name = self.root.mover, self.game.notation
        made, spoilt = self._shapes(move, mover), self._shapes(move, 1 - mover)
        if Shape.FIVE in made:
            return msg("hint.completes")
        if Shape.FIVE in spoilt:
            return msg("hint.blocks")
        pulls = self.after(self.root, move).pulls[mover]
        threats = [name(square) for square, pull in enumerate(pulls) if pull >= _FIVE]
        if len(threats) > 1:
            return msg("hint.two-ways", squares=threats)
        if _forks(made):
            return msg("hint.fork")
        if threats:
            return msg("hint.forces" if value > DECIDED else "hint.threatens", square=threats[0])
        if max(spoilt) >= Shape.FOUR and max(self.root.pulls[1 - mover]) >= _OPEN_FOUR:
            return msg("hint.blocks-three")
        if Shape.OPEN_THREE in made:
            return msg("hint.open-three")
        if _forks(spoilt):
            return msg("hint.blocks-fork")
        building, spoiling = (sum(map(bool, shapes)) for shapes in (made, spoilt))
        if spoiling > building:
            return msg("hint.spoils", n=spoiling)
        if building:
            return msg("hint.builds", n=building)
        return msg("hint.room" if self.root.cells.count(EMPTY) == len(pulls) else "hint.quiet")


def _forks(shapes: Sequence[Shape]) -> bool:
    return sum(shape >= Shape.OPEN_THREE for shape in shapes) > 1


def judge(situation: Situation[Gomoku]) -> Judgement:
    return GomokuPlayer(situation).judgement()
