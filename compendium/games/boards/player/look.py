"""The plain facts about one move, for the hint: what it takes, gives, saves and threatens."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

from compendium.games.boards.positions import Move, Position, Rules
from compendium.message import Msg, msg


class Exchange(NamedTuple):
    taken: int
    given: int

    @property
    def gain(self) -> int:
        return self.taken - self.given


def passed(position: Position) -> Position:
    """As if the mover could let the other move."""
    return position._replace(mover=1 - position.mover, passed=None)


class Look:
    def __init__(self, rules: Rules, position: Position, move: Move) -> None:
        self.rules, self.before, self.move, self.seat = rules, position, move, position.mover
        self.after = rules.after(position, move)
        self.start, self.end = move.path[0], move.path[-1]
        self.name: Callable[[int], str] = rules.grid.name

    @cached_property
    def replies(self) -> Sequence[Move]:
        return self.rules.moves(self.after)

    @cached_property
    def follow_ups(self) -> Sequence[Move]:
        """The moves that the seat would have if it could move again."""
        return self.rules.moves(passed(self.after))

    def _captures(self, position: Position) -> Exchange:
        """The mover's side of it, if both go on capturing for as long as they must or as it pays."""
        moves = self.rules.moves(position)
        ways = [self.exchange(position, move) for move in moves if move.takes]
        if len(ways) < len(moves) or not moves:
            ways.insert(0, Exchange(0, 0))
        return max(ways, key=lambda way: way.gain)

    def exchange(self, position: Position, move: Move) -> Exchange:
        answer = self._captures(self.rules.after(position, move))
        return Exchange(len(move.takes) + answer.given, answer.taken)

    def _prey(self, position: Position) -> str | None:
        """A square on which the mover would win something."""
        captures = (move for move in self.rules.moves(position) if move.takes)
        return next((self.name(m.takes[0]) for m in captures if self.exchange(position, m).gain > 0), None)

    def of_captures(self) -> Msg | None:
        """What is taken, now or by force."""
        taken, given = self.exchange(self.before, self.move)
        if not given:
            return msg("hint.takes", n=taken) if taken else None
        if taken != given:
            return msg(
                "hint.exchange" if taken > given else "hint.concedes",
                n=abs(taken - given),
                given=given,
                taken=taken,
            )
        own, other = (self.rules.pieces(self.before, seat) for seat in (self.seat, 1 - self.seat))
        return (
            msg("hint.trades-ahead", own=own, other=other, n=taken)
            if own > other
            else msg("hint.trades", n=taken)
        )

    def of_threats(self) -> Msg | None:
        """For a move after which nothing is lost."""
        if saved := self._prey(passed(self.before)):
            return msg("hint.saves", square=saved)
        if attacked := self._prey(passed(self.after)):
            return msg("hint.attacks", square=attacked)
        return None

    def of_pitfalls(self, share: float = 0) -> Msg | None:
        """For a move after which nothing is lost, if more than this share of all the moves lose something."""
        moves = self.rules.moves(self.before)
        losing = sum(self.exchange(self.before, move).gain < 0 for move in moves)
        return msg("hint.avoids", n=losing) if losing > share * len(moves) else None

    def of_room(self) -> Msg:
        return msg("hint.room", n=len(self.follow_ups))
