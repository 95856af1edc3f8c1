"""Halma: the way still to go, which counts for most with the stones that are furthest behind."""

from collections.abc import Sequence
from functools import partial
from heapq import nlargest

from compendium.games.boards.halma.rules import HalmaRules
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import Evaluation, shifted, squares_of
from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import Move, Position
from compendium.message import Msg, msg

_STRAGGLERS, _PROMISING = 4, 7


class HalmaEvaluation(Evaluation[HalmaRules]):
    sharp_positions = 6_000
    steady_turns = 1
    oversights = 1
    blur, spread = 18, 350
    sees_every_move = False
    least_quiet_limit = 200

    def __init__(self, rules: HalmaRules) -> None:
        super().__init__(rules)
        self._goals = rules.goal(0), rules.goal(1)

    def standing(self, square: int) -> dict[str, int]:
        return {"b": -self._burden(square, 0), "w": self._burden(square, 1)}

    def _burden(self, square: int, seat: int) -> int:
        grid, way = self.rules.grid, self.rules.way_left(square, seat)
        astray = 0 if square in self.rules.goal(seat) else 12 + 2 * abs(grid.file(square) - grid.rank(square))
        return 8 * way + 4 * way**2 // grid.size + astray

    def moves(self, position: Position) -> Sequence[Move]:
        """Only those that gain the most ground: there are far too many to follow them all."""
        stone, sign, worth = self.rules.sides[position.mover], -1 if position.mover else 1, self.by_square

        def gain(move: Move) -> int:
            return sign * (worth[move.path[-1]][stone] - worth[move.path[0]][stone])

        return nlargest(_PROMISING, self.rules.moves(position), key=gain)

    def after(self, position: Position, move: Move) -> Position:
        return Position(shifted(position.cells, move.path[0], move.path[-1]), 1 - position.mover)

    def _last_steps(self, cells: str, seat: int) -> int:
        """The last stones must find the squares of the goal that are still open."""
        grid, stone, goal = self.rules.grid, self.rules.sides[seat], self._goals[seat]
        holes = [square for square in goal if cells[square] != stone]
        if len(holes) > _STRAGGLERS:
            return _STRAGGLERS * grid.size
        outside = [square for square in squares_of(cells, stone) if square not in goal]
        return sum(min((grid.distance(s, hole) for hole in holes), default=0) for s in outside)

    def lead(self, position: Position) -> int:
        cells = position.cells
        return self.placed(position) + 6 * (self._last_steps(cells, 1) - self._last_steps(cells, 0))

    def _gain(self, move: Move, seat: int) -> int:
        return self.rules.way_left(move.path[0], seat) - self.rules.way_left(move.path[-1], seat)

    def reason(self, study: Study) -> Msg:
        seat, goal, gain = study.seat, self._goals[study.seat], self._gain(study.move, study.seat)
        home = self.rules.arrived(study.after, seat)
        if study.end in goal and study.start not in goal:
            return msg("hint.arrives", n=home, all=len(goal))
        if len(study.move.path) > 2 and gain > 0:
            return msg("hint.leaps", jumps=len(study.move.path) - 1, n=gain)
        longest = max(study.follow_ups, key=lambda move: self._gain(move, seat), default=study.move)
        if self._gain(longest, seat) > max(self._gain(move, seat) for move in self.rules.moves(study.before)):
            return msg("hint.bridges", start=study.name(longest.path[0]), end=study.name(longest.path[-1]))
        if gain <= 0 or study.start in goal:
            return msg("hint.makes-way", square=study.name(study.start), n=len(goal) - home)
        ways = [
            self.rules.way_left(pawn, seat) for pawn in squares_of(study.before.cells, self.rules.sides[seat])
        ]
        return msg(
            "hint.straggler" if self.rules.way_left(study.start, seat) == max(ways) else "hint.nearer", n=gain
        )


judge = partial(judge_by, HalmaEvaluation)
