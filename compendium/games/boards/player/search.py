"""Alpha-beta by ever deeper searches, which remembers the positions it has seen."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from compendium.games.boards.player.evaluation import Evaluation
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.games.boards.rules import BoardGame
from compendium.search.alpha_beta import DECIDED, WIN, Deepening, Spent

# The computer would rather stand a little worse than draw.
_APPETITE = 60
# And a little worse than put its pieces back where they have stood.
_TO_AND_FRO = 30


def unless_decided(value: float, change: int) -> float:
    return value if abs(value) > DECIDED else value + change


class Search(Deepening[Move]):
    def __init__(self, game: BoardGame[Any], evaluation: Evaluation[Any], impartial: bool = False) -> None:
        """One that is `impartial` has no dislike of draws, or of moving to and fro."""
        super().__init__()
        self.rules, self.root, self.evaluation = game.rules, game.position, evaluation
        self._repeated = {*game.since_progress, game.position} if game.rules.repetition_draws else set()
        self._quiet = game.quiet_turns
        self._stood = set() if impartial else set(map(self._own_pieces, game.since_progress))
        self._appetite = 0 if impartial else _APPETITE
        self._merit: defaultdict[Move, int] = defaultdict(int)
        """How much searching each move has cut short: such moves are tried first elsewhere too."""
        self._seen: dict[Position, tuple[int, int, float, float, Move]] = {}
        """The depth, the quiet turns before, the least and the most it is worth, and the best move."""

    def of_move(self, move: Move, depth: int, floor: float) -> float:
        if floor > -WIN and (most := self._of_move(move, depth, floor, floor + 1)) <= floor:
            return most
        return self._of_move(move, depth, floor, WIN)

    def is_settled(self, depth: int, values: Iterable[float]) -> bool:
        """A win that lies beyond the depth may not be the quickest."""
        return all(WIN - abs(value) <= depth for value in values)

    def with_reply(self, move: Move) -> float:
        return self._of_move(move, 2, -WIN, WIN)

    def glance(self, move: Move) -> int:
        """What a move seems worth if the reply is forgotten."""
        after = self.evaluation.after(self.root, move)
        if not self.evaluation.moves(after):
            return -self._outcome(after, self.rules.winner(after), 1)
        return self.evaluation.material(after) * (-1 if self.root.mover else 1)

    def _of_move(self, move: Move, depth: int, floor: float, ceiling: float) -> float:
        quiet = self._quiet + 1 if self.rules.is_quiet(self.root, move) else 0
        after = self.evaluation.after(self.root, move)
        cost = _TO_AND_FRO if quiet and self._own_pieces(after) in self._stood else 0
        floor, ceiling = unless_decided(floor, cost), unless_decided(ceiling, cost)
        return unless_decided(-self._outlook(after, quiet, depth - 1, 1, -ceiling, -floor), -cost)

    def _own_pieces(self, position: Position) -> str:
        """The cells without the rival's pieces."""
        return position.cells.translate(dict.fromkeys(map(ord, self.rules.sides[1 - self.root.mover]), EMPTY))

    def _outlook(
        self, position: Position, quiet: int, depth: int, ply: int, floor: float, ceiling: float
    ) -> float:
        """What the position is worth to its mover. Forced captures are followed past `depth`."""
        self.positions_left -= 1
        if self.positions_left < 0:
            raise Spent
        evaluation, rules = self.evaluation, self.rules
        if quiet:
            if position in self._repeated:
                return self._outcome(position, None, ply)
            if quiet >= evaluation.least_quiet_limit and quiet >= rules.quiet_limit(position):
                winner = rules.leader(position) if evaluation.moves(position) else rules.winner(position)
                return self._outcome(position, winner, ply)
        if depth <= 0 and ply > 1 and evaluation.is_calm(position):
            return evaluation.worth(position)
        first = None
        if seen := self._seen.get(position):
            deep, then_quiet, least, most, first = seen
            if deep >= depth and then_quiet == quiet:
                if least >= ceiling or least == most:
                    return least
                if most <= floor:
                    return most
        moves = evaluation.moves(position)
        if not moves:
            return self._outcome(position, rules.winner(position), ply)
        if depth <= 0 and not (evaluation.follows_captures and moves[0].takes and moves[-1].takes):
            return evaluation.worth(position)
        if len(moves) > 1:
            depth_below = depth - 1
            moves = sorted(moves, key=self._merit.__getitem__, reverse=True)
            if first:
                moves.insert(0, moves.pop(moves.index(first)))
        else:
            # A forced capture costs no depth, so that combinations are seen to their end.
            depth_below = depth if moves[0].takes else depth - 1
        best: float = -WIN
        choice, bar = moves[0], floor
        for move in moves:
            after = evaluation.after(position, move)
            then = quiet + 1 if rules.is_quiet(position, move) else 0
            # After the first move it is enough to show that the others are no better.
            top = bar + 1 if best > -WIN and depth > 1 else ceiling
            found = -self._outlook(after, then, depth_below, ply + 1, -top, -bar)
            if top <= found < ceiling:
                found = -self._outlook(after, then, depth_below, ply + 1, -ceiling, -bar)
            if found > best:
                best, choice = found, move
                if best >= ceiling:
                    self._merit[move] += depth * depth + 1
                    break
                bar = max(bar, best)
        # How soon a win comes depends on the way here, so only its move is remembered.
        exact = abs(best) < DECIDED
        least, most = best if exact and best > floor else -WIN, best if exact and best < ceiling else WIN
        self._seen[position] = depth, quiet, least, most, choice
        return best

    def _outcome(self, position: Position, winner: int | None, ply: int) -> int:
        """What the end of the game is worth to the mover."""
        if winner is None:
            return -self._appetite if position.mover == self.root.mover else self._appetite
        return WIN - ply if winner == position.mover else ply - WIN
