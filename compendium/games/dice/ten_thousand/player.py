"""Ten Thousand: every way of going on is worked out exactly; the levels differ in what they are after."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial
from math import exp, prod

from compendium.engine import THROW
from compendium.games.dice.rules import STOP
from compendium.games.dice.rules.throws import outcomes
from compendium.games.dice.ten_thousand.rules import DICE, TenThousand, ways_to_keep, worth
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation

Choices = tuple[tuple[int, int], ...]
"""For each number of dice that a throw can leave loose, the most points that go with it."""
_ENOUGH = 3000
"""With so many points more than are wanted, a turn is taken to be over."""
_COSTLY_POINTS = 150


@cache
def _throws(count: int) -> dict[Choices, float]:
    chances: defaultdict[Choices, float] = defaultdict(float)
    for throw, chance in outcomes((), count).items():
        best: dict[int, int] = {}
        for kept in ways_to_keep(throw):
            best[count - len(kept)] = max(worth(kept), best.get(count - len(kept), 0))
        chances[tuple(sorted(best.items()))] += chance
    return dict(chances)


class Prospects:
    """What a turn is worth from each point on, given what it is worth to write down so many points."""

    def __init__(self, game: TenThousand, written: Callable[[int], float], wanted: int) -> None:
        self._game, self.written, self._most = game, cache(written), wanted + _ENOUGH
        self.throwing = cache(self._throwing)

    def best(self, points: int, loose: int) -> float:
        if points > self._most:
            return self.written(points)
        going_on = self.throwing(points, loose)
        return max(going_on, self.written(points)) if self._game.may_stop(points, loose) else going_on

    def _throwing(self, points: int, loose: int) -> float:
        return sum(
            chance * max((self.best(points + gain, left) for left, gain in choices), default=self.written(0))
            for choices, chance in _throws(loose or DICE).items()
        )


def _chance_to_win(game: TenThousand, points: int) -> float:
    """Roughly, once the seat to move has written down so many."""
    mine = game.points[game.turn] + points
    order = game.round_from(game.starter)
    if game.is_last_round() or mine >= game.target:
        done, waiting = order[: order.index(game.turn)], order[order.index(game.turn) + 1 :]
        ahead = all(mine > game.points[seat] for seat in (*done, *waiting))
        held = prod(1 - 0.85 * exp((game.points[seat] - mine) / 750) for seat in waiting)
        return (held if ahead else 0) + points * 1e-9
    spread = 500 + 13 * (game.target - max(game.points)) ** 0.5
    return 1 / (1 + sum(exp((game.points[seat] + 250 - mine) / spread) for seat in game.others(game.turn)))


def _values(situation: Situation[TenThousand]) -> dict[str, float]:
    """In points for the turn; for Sharp, and for Steady in the last round, as a chance to win."""
    game = situation.game
    if situation.level == "gentle":
        return _by_feel(situation)
    behind = max(game.points) - game.points[game.turn] if game.is_last_round() else 0
    to_win = situation.level == "sharp" or game.is_last_round()
    written = (lambda points: _chance_to_win(game, points)) if to_win else float
    prospects, points = Prospects(game, written, max(game.at_stake, behind)), game.at_stake
    if THROW in situation.moves:
        return {THROW: prospects.throwing(points, len(game.dice)), STOP: prospects.written(points)}
    return {
        move: prospects.best(points + worth(kept), len(game.dice) - len(kept))
        for move, kept in game.ways().items()
    }


def _by_feel(situation: Situation[TenThousand]) -> dict[str, float]:
    """Keeps whatever scores, and often throws once too often."""
    game = situation.game
    if THROW in situation.moves:
        return {THROW: game.at_stake + (50 if situation.slips(0.5) else -50), STOP: game.at_stake}
    return {move: game.at_stake + worth(kept) for move, kept in game.ways().items()}


def judge(situation: Situation[TenThousand]) -> Judgement:
    return Judgement(_values(situation), _scale(situation.game), partial(_reason, situation.game))


def _scale(game: TenThousand) -> Scale:
    """Early in a match even many points change the chance to win only a little."""
    if game.is_last_round():
        return CHANCE
    costly = _chance_to_win(game, _COSTLY_POINTS) - _chance_to_win(game, 0)
    costly = min(max(costly, CHANCE.equal / 2), CHANCE.costly)
    return Scale(costly / 10, costly)


def _failing(loose: int) -> int:
    return round(100 * _throws(loose or DICE).get((), 0))


def _reason(game: TenThousand, move: str) -> Msg:
    if move == STOP:
        return msg("hint.stop", risk=_failing(len(game.dice)), n=game.at_stake)
    if move == THROW:
        short = max(game.points) - game.points[game.turn] - game.at_stake
        if game.is_last_round() and short >= 0:
            return msg("hint.chase")
        return msg("hint.throw", safe=100 - _failing(len(game.dice)))
    ways = game.ways()
    kept = ways[move]
    loose = len(game.dice) - len(kept)
    if not loose:
        return msg("hint.all-six", n=worth(kept))
    if move == next(iter(ways)):
        return msg("hint.keep-all", n=game.at_stake + worth(kept))
    return msg("hint.keep-some", dice=kept, safe=100 - _failing(loose))
