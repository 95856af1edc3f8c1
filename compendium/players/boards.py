"""One alpha-beta search for all two-player boards. A game adds only its entry in `evaluations.py`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from compendium.games.boards.draughts_rules import DraughtsRules
from compendium.games.boards.family import BoardGame
from compendium.games.boards.rules import Move, Position
from compendium.message import Msg, msg
from compendium.players.evaluations import evaluation_for
from compendium.players.situation import Advice, Situation

WIN = 100_000
# The computer would rather stand a little worse than draw.
_APPETITE = 60
# For each level: the most turns to look ahead, and the most positions to look at.
_EFFORT = {"gentle": (2, 400), "steady": (4, 3_000), "sharp": (30, 13_000)}


class _Spent(Exception):
    """The search has looked at all the positions it may."""


class Search:
    def __init__(self, game: BoardGame[Any], positions: int) -> None:
        self.rules, self.root = game.rules, game.position
        self.evaluation = evaluation_for(game.rules)
        self._repeated = {*game.since_progress, game.position} if game.rules.repetition_draws else set()
        self._forces_captures = isinstance(game.rules, DraughtsRules)
        self._quiet = game.quiet_turns
        self._positions_left = positions * self.evaluation.effort
        self._merit: Counter[Move] = Counter()
        """How much searching each move has cut short: such moves are tried first elsewhere too."""

    def best(self, moves: Sequence[Move], deepest: int) -> tuple[Move, int]:
        """The best move and its value, by ever deeper searches. Of equal moves the earliest is chosen."""
        choice, value = moves[0], 0
        try:
            for depth in range(1, deepest * self.evaluation.foresight + 1):
                floor = -2 * WIN
                for move in sorted(moves, key=choice.__ne__):
                    found = self._value(self.root, move, self._quiet, depth - 1, floor, 2 * WIN)
                    if found > floor:
                        choice, value, floor = move, found, found
                if abs(value) > WIN // 2:
                    break
        except _Spent:
            pass
        return choice, value

    def _value(self, position: Position, move: Move, quiet: int, depth: int, floor: int, ceiling: int) -> int:
        """What a move is worth to the one who makes it, after `quiet` quiet turns."""
        quiet = quiet + 1 if self.rules.is_quiet(position, move) else 0
        return -self._outlook(self.rules.after(position, move), quiet, depth, -ceiling, -floor)

    def _outlook(self, position: Position, quiet: int, depth: int, floor: int, ceiling: int) -> int:
        """What the position is worth to its mover. Captures are followed to their end, past `depth`."""
        self._positions_left -= 1
        if self._positions_left < 0:
            raise _Spent
        rules = self.rules
        at_limit = quiet > 0 and quiet >= rules.quiet_limit(position)
        if depth <= 0 and not (self._forces_captures or at_limit) and rules.victor(position) is None:
            return self.evaluation.worth(position)
        moves = rules.moves(position)
        if not moves:
            return self._outcome(position, rules.winner(position), depth)
        if at_limit:
            return self._outcome(position, rules.leader(position), depth)
        if quiet and position in self._repeated:
            return self._outcome(position, None, depth)
        if depth <= 0 and not all(move.takes for move in moves):
            return self.evaluation.worth(position)
        for move in sorted(moves, key=self._merit.__getitem__, reverse=True):
            floor = max(floor, self._value(position, move, quiet, depth - 1, floor, ceiling))
            if floor >= ceiling:
                self._merit[move] += max(1, depth) ** 2
                break
        return floor

    def _outcome(self, position: Position, winner: int | None, depth: int) -> int:
        """What the end of the game is worth to the mover; a win is worth more the sooner it comes."""
        if winner is None:
            return -_APPETITE if position.mover == self.root.mover else _APPETITE
        return (WIN + depth) * (1 if winner == position.mover else -1)


def advise(situation: Situation[BoardGame[Any]]) -> Advice:
    game = situation.game
    moves = list(game.legal().values())
    situation.rng.shuffle(moves)
    deepest, positions = _EFFORT[situation.level]
    search = Search(game, positions)
    # A beginner's oversight: only a couple of the moves are noticed at all.
    move, value = search.best(moves[:2] if situation.slips(0.4) else moves, deepest)
    return Advice(game.rules.notation(move), _reason(search, move, value))


def _reason(search: Search, move: Move, value: int) -> Msg:
    if value > WIN // 2:
        return msg("hint.wins")
    if value < -WIN // 2:
        return msg("hint.holds-out")
    return search.evaluation.reason(search.root, move, value - search.evaluation.worth(search.root))
