"""Alpha-beta for chess, which follows captures and checks to their end."""

from collections import defaultdict
from collections.abc import Sequence

from compendium.games.boards.chess.moves import (
    QUIET_LIMIT,
    RULES,
    SIDES,
    candidates,
    in_check,
    safe,
    too_little_material,
)
from compendium.games.boards.chess.player.evaluation import WORTH, Evaluation
from compendium.games.boards.chess.rules import Chess
from compendium.games.boards.player.study import passed
from compendium.games.boards.positions import Move, Position
from compendium.search.alpha_beta import DECIDED, WIN, Deepening, Spent

_DEEPEST_PLY = 24
_FIRST, _CAPTURES = 10**9, 10**7
"""Where the best move of an earlier look, and then captures, come in the order of trying."""


class Search(Deepening[Move]):
    def __init__(self, game: Chess) -> None:
        super().__init__()
        self._root, self._quiet = game.position, game.quiet_turns
        self._evaluation = Evaluation(game.position)
        self._repeated = {*game.since_progress, game.position}
        self._worth = self._evaluation.worth(game.position)
        self._best: dict[Position, Move] = {}
        self._merit: defaultdict[Move, int] = defaultdict(int)

    def likeliest_first(self, moves: Sequence[Move]) -> list[Move]:
        return sorted(moves, key=lambda move: -self._evaluation.gain(self._root.cells, move))

    def of_move(self, move: Move, depth: int, floor: float) -> float:
        return self._of_move(self._root, move, self._worth, self._quiet, depth, 0, int(max(floor, -WIN)), WIN)

    def _of_move(
        self,
        position: Position,
        move: Move,
        worth: int,
        quiet: int,
        depth: int,
        ply: int,
        low: int,
        high: int,
    ) -> int:
        after = RULES.after(position, move)
        if (move.takes or move.becomes) and too_little_material(after.cells):
            return 0
        quiet = quiet + 1 if RULES.is_quiet(position, move) else 0
        if quiet and after in self._repeated:
            return 0
        worth += self._evaluation.gain(position.cells, move)
        return -self._outlook(after, -worth, quiet, depth - 1, ply + 1, -high, -low)

    def _outlook(
        self, position: Position, worth: int, quiet: int, depth: int, ply: int, low: int, high: int
    ) -> int:
        """What the position comes to for its mover, to whom it is `worth` so much as it stands."""
        self.positions_left -= 1
        if self.positions_left < 0:
            raise Spent
        if ply >= _DEEPEST_PLY:
            return worth
        cells = position.cells
        checked = in_check(cells, position.mover)
        if depth <= 0 and not checked and ply > 1:
            return self._after_captures(position, worth, ply, low, high)
        if depth >= 2 and not checked and self._can_afford_to_pass(position, worth, depth, ply, high):
            return high
        moves = safe(position, candidates(position), checked)
        if not moves:
            return ply - WIN if checked else 0
        if quiet >= QUIET_LIMIT:
            return 0
        if depth <= 0 and not checked:
            return self._after_captures(position, worth, ply, low, high)
        if checked and depth > 0:
            depth += 1
        first, best = self._best.get(position), -WIN
        moves.sort(key=lambda move: _FIRST if move == first else self._promise(cells, move), reverse=True)
        for index, move in enumerate(moves):
            is_late = index >= 4 and depth >= 3 and not (checked or move.takes or move.becomes)
            if is_late:
                found = self._of_move(position, move, worth, quiet, depth - 1, ply, low, low + 1)
            if not is_late or found > low:
                found = self._of_move(position, move, worth, quiet, depth, ply, low, high)
            best = max(best, found)
            if found > low:
                low, self._best[position] = found, move
                if low >= high:
                    self._merit[move] += depth * depth
                    break
        return best

    def _can_afford_to_pass(self, position: Position, worth: int, depth: int, ply: int, high: int) -> bool:
        """With pawns alone, having to move is too often a harm for this to prove anything."""
        has_pieces = any(piece in position.cells for piece in SIDES[position.mover][1:-1])
        if worth < high or abs(high) > DECIDED or not has_pieces:
            return False
        return -self._outlook(passed(position), -worth, 0, depth - 3, ply + 1, -high, 1 - high) >= high

    def _after_captures(self, position: Position, worth: int, ply: int, low: int, high: int) -> int:
        if worth >= high:
            return worth
        cells, gain, best = position.cells, self._evaluation.gain, worth
        captures = [move for move in candidates(position) if move.takes or move.becomes == "q"]
        captures.sort(key=lambda move: self._promise(cells, move), reverse=True)
        for move in captures:
            most = worth + gain(cells, move)
            if most <= max(low, best):
                best = max(best, most)
            elif safe(position, [move], checked=False):
                best = max(best, self._of_move(position, move, worth, 0, 0, ply, max(low, best), high))
                if best >= high:
                    break
        return best

    def _promise(self, cells: str, move: Move) -> int:
        """The greatest victim is tried first, by the least piece."""
        if move.takes:
            return _CAPTURES + 16 * WORTH[cells[move.takes[0]].lower()] - WORTH[cells[move.path[0]].lower()]
        return _CAPTURES if move.becomes == "q" else self._merit[move]
