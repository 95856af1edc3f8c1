"""Backgammon: every whole play of the dice is judged by the net; Sharp also looks at the 21 replies."""

from collections.abc import Callable
from functools import reduce
from itertools import combinations_with_replacement
from typing import NamedTuple

from compendium.engine import THROW
from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.board import BAR, OFF, STONES, Hop, Stones
from compendium.games.race.backgammon.player.match_score import MatchScore
from compendium.games.race.backgammon.player.net import Chances, chances
from compendium.games.race.backgammon.rules import DOUBLE, DROP, TAKE, Backgammon
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_THROWS = {
    board.dice_to_play(faces): 1 if faces[0] == faces[1] else 2
    for faces in combinations_with_replacement(range(1, 7), 2)
}
"""Each with the number of the 36 throws that give it."""
_BLUR = {"gentle": 0.12, "steady": 0.015, "sharp": 0}
_LOOKED_INTO, _WORTH_A_LOOK = 4, 0.04
Play = tuple[Hop, ...]


# As shares of what the whole game means for the match.
_EQUAL, _COSTLY = 0.005, 0.05


class _Weighed(NamedTuple):
    values: dict[str, float]
    reason: Callable[[str], Msg]
    sequel: tuple[str, ...] = ()


def judge(situation: Situation[Backgammon]) -> Judgement:
    """A value is the seat's chance to win the match."""
    game, score = situation.game, MatchScore(situation.game)
    swing = score.worth(Chances(1, 0, 0)) - score.worth(Chances(0, 0, 0))
    values, reason, sequel = _plays(situation) if game.unplayed else _cube(situation)
    ahead = min(1, max(0, *values.values()))
    by_seat = (ahead, 1 - ahead) if situation.seat == 0 else (1 - ahead, ahead)
    return Judgement(values, Scale(_EQUAL * swing, _COSTLY * swing), reason, chances=by_seat, sequel=sequel)


def _cube(situation: Situation[Backgammon]) -> _Weighed:
    game, ahead = situation.game, chances(situation.game.stones)
    worths = MatchScore(game).cube_values(ahead, THROW)
    if game.offered:
        values = {move: 1 - worths[move] + _blur(situation) for move in (TAKE, DROP)}
    else:
        values = {move: worths[move] + _blur(situation) for move in (THROW, DOUBLE)}
    percent = round(100 * (1 - ahead.win if game.offered else ahead.win))
    return _Weighed(values, lambda move: msg(f"hint.{move}", n=percent))


def _plays(situation: Situation[Backgammon]) -> _Weighed:
    stones, plays = situation.game.stones, _best_plays(situation)
    if situation.compared:
        score = MatchScore(situation.game)
        values = {
            move: _after_the_reply(_after(stones, plays[move][1]), score) for move in situation.compared
        }
    else:
        # The best play in another order is not another move.
        best, *others = sorted(plays, key=plays.__getitem__, reverse=True)
        differing = [
            move for move in others if _after(stones, plays[move][1]) != _after(stones, plays[best][1])
        ]
        values = {move: plays[move][0] for move in (best, *differing)}
    sequel = tuple(hop.move for hop in plays[next(iter(values))][1][1:])
    return _Weighed(values, lambda move: _reason(stones, plays[move][1]), sequel)


def _after(stones: Stones, play: Play) -> Stones:
    return reduce(board.after, play, stones)


def _blur(situation: Situation[Backgammon]) -> float:
    return situation.rng.gauss(0, _BLUR[situation.level])


def _best_plays(situation: Situation[Backgammon]) -> dict[str, tuple[float, Play]]:
    """For each legal move, the best whole play that it begins, and its worth."""
    game, score = situation.game, MatchScore(situation.game)
    ways: dict[Stones, list[Play]] = {}
    for hop in game.legal().values():
        for end, rest in board.plays(
            board.after(game.stones, hop), board.without(game.unplayed, hop.die)
        ).items():
            ways.setdefault(end, []).append((hop, *rest))
    worths = {end: score.worth(chances(end.turned()).turned()) + _blur(situation) for end in ways}
    if situation.level == "sharp":
        _look_into_the_best(worths, score, situation.budget(_LOOKED_INTO))
    best: dict[str, tuple[float, Play]] = {}
    for end in sorted(worths, key=worths.__getitem__, reverse=True):
        for play in ways[end]:
            best.setdefault(play[0].move, (worths[end], play))
    return best


def _look_into_the_best(worths: dict[Stones, float], score: MatchScore, most: int) -> None:
    """Share out the worths of the best few afresh, by what follows each reply."""
    top = max(worths.values())
    best = sorted(worths, key=worths.__getitem__, reverse=True)[:most]
    best = [end for end in best if worths[end] > top - _WORTH_A_LOOK]
    if len(best) > 1:
        deeper = {end: _after_the_reply(end, score) for end in best}
        worths.update({end: top + worth - max(deeper.values()) for end, worth in deeper.items()})


def _after_the_reply(stones: Stones, score: MatchScore) -> float:
    if stones.mine[OFF] == STONES:
        return score.worth(Chances(1, float(not stones.theirs[OFF]), 0))
    total = 0.0
    for dice, ways in _THROWS.items():
        total += ways * min(score.worth(chances(end.turned())) for end in board.plays(stones.turned(), dice))
    return total / 36


def hitting_throws(stones: Stones) -> int:
    """With how many of the 36 throws the other side could hit a stone."""
    return sum(
        ways
        for dice, ways in _THROWS.items()
        if any(end.theirs[BAR] > stones.mine[BAR] for end in board.plays(stones.turned(), dice))
    )


def _reason(before: Stones, play: Play) -> Msg:
    after = _after(before, play)
    facts = {"play": tuple(msg(f"hop.{_kind(hop)}", start=hop.start, end=hop.end) for hop in play)}
    made = [hop.end for hop in play if hop.end != OFF and before.mine[hop.end] < 2 <= after.mine[hop.end]]
    if after.theirs[BAR] > before.theirs[BAR]:
        return msg("hint.hits", n=board.pips(after.theirs) - board.pips(before.theirs), **facts)
    if after.mine[OFF] > before.mine[OFF]:
        return msg("hint.bears-off", n=STONES - after.mine[OFF], **facts)
    if not board.in_contact(after):
        return msg("hint.races", mine=board.pips(after.mine), theirs=board.pips(after.theirs), **facts)
    if made:
        return msg("hint.makes", point=min(made), **facts)
    shots = hitting_throws(after)
    return msg("hint.risks" if shots else "hint.safe", n=shots, **facts)


def _kind(hop: Hop) -> str:
    return "enters" if hop.start == BAR else "leaves" if hop.end == OFF else "plain"
