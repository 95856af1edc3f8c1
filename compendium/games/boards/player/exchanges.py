"""Hints for the games of capture: what a move takes, gives, saves and threatens."""

from typing import NamedTuple

from compendium.games.boards.player.study import Study, passed
from compendium.games.boards.positions import Move, Position, Rules
from compendium.message import Msg, msg


class Exchange(NamedTuple):
    taken: int
    given: int

    @property
    def gain(self) -> int:
        return self.taken - self.given


def exchange(rules: Rules, position: Position, move: Move) -> Exchange:
    """The mover's side of it, if both go on capturing for as long as they must or as it pays."""
    after = rules.after(position, move)
    replies = rules.moves(after)
    answers = [exchange(rules, after, reply) for reply in replies if reply.takes]
    if len(answers) < len(replies) or not replies:
        answers.insert(0, Exchange(0, 0))
    answer = max(answers, key=lambda each: each.gain)
    return Exchange(len(move.takes) + answer.given, answer.taken)


def _prey(rules: Rules, position: Position) -> str | None:
    """A square on which the mover would win something."""
    captures = (move for move in rules.moves(position) if move.takes)
    return next(
        (rules.grid.name(m.takes[0]) for m in captures if exchange(rules, position, m).gain > 0), None
    )


def of_captures(study: Study) -> Msg | None:
    """What is taken, now or by force."""
    taken, given = exchange(study.rules, study.before, study.move)
    if not given:
        return msg("hint.takes", n=taken) if taken else None
    if taken > given:
        return msg("hint.exchange", n=taken - given, given=given, taken=taken)
    if taken < given:
        return msg("hint.concedes", n=given - taken)
    own, other = (study.rules.pieces(study.before, seat) for seat in (study.seat, 1 - study.seat))
    if own > other:
        return msg("hint.trades-ahead", own=own, other=other, n=taken)
    return msg("hint.trades", n=taken)


def of_threats(study: Study) -> Msg | None:
    """For a move after which nothing is lost."""
    if saved := _prey(study.rules, passed(study.before)):
        return msg("hint.saves", square=saved)
    if attacked := _prey(study.rules, passed(study.after)):
        return msg("hint.attacks", square=attacked)
    return None


def of_pitfalls(study: Study, share: float = 0) -> Msg | None:
    """For a move after which nothing is lost, if more than this share of all the moves lose something."""
    moves = study.rules.moves(study.before)
    losing = sum(exchange(study.rules, study.before, move).gain < 0 for move in moves)
    return msg("hint.avoids", n=losing) if losing > share * len(moves) else None


def of_room(study: Study) -> Msg:
    return msg("hint.room", n=len(study.follow_ups))
