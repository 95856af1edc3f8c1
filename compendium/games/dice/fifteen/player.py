"""Fifteen: stop or throw by the tokens to be expected, with the later seats' totals found by trial."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from compendium.engine import THROW
from compendium.games.dice.fifteen.rules import BUST_COSTS, LIMIT, Fifteen, merit
from compendium.games.dice.rules import STOP
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.winning import share_of_win

Merit = tuple[int, int]
_TRIALS = 300
_RIVALS_STOP_AT = 12
# What finishing ahead is worth beside the tokens of the last round.
_WINNING = 1000
_IN_TOKENS = Scale(equal=0.15, costly=1.2)
_IN_THE_LAST_ROUND = Scale(equal=0.15, costly=0.1 * _WINNING)


def _rivals_turn(rng: Random) -> Merit:
    total = throws = 0
    while total < _RIVALS_STOP_AT:
        total += rng.randint(1, 6)
        throws += 1
    return merit(total, throws)


def _gain(game: Fifteen, merits: Sequence[Merit]) -> float:
    """Of the seat whose turn it is, if the round ends with these merits from that seat on."""
    best = max(merits)
    best_total, _ = best
    bust_costs = BUST_COSTS if best_total else 0
    owed = [best_total - total if total else bust_costs for total, _ in merits]
    share = sum(owed) / merits.count(best)
    gains = [share if each == best else -debt for each, debt in zip(merits, owed, strict=True)]
    if game.round < game.rounds:
        return gains[0]
    seats = game.round_from(game.turn)
    totals = [game.points[seat] + gain for seat, gain in zip(seats, gains, strict=True)]
    return gains[0] + _WINNING * share_of_win(totals, 0)


def judge(situation: Situation[Fifteen]) -> Judgement:
    game, rng = situation.game, situation.rng
    mine = game.faces[game.turn]
    if situation.slips(0.7):
        # A beginner stops by feel, whatever the others have.
        return on_a_whim(THROW if sum(mine) < rng.randint(10, 14) else STOP)
    others = [game.faces[seat] for seat in game.others(game.turn)]
    fields = Counter(
        tuple(merit(sum(faces), len(faces)) if faces else _rivals_turn(rng) for faces in others)
        for _ in range(_TRIALS)
    )

    @cache
    def worth(total: int, throws: int) -> tuple[float, float]:
        """Of stopping, and of throwing on."""
        own = merit(total, throws)
        stop = sum(count * _gain(game, (own, *rivals)) for rivals, count in fields.items()) / _TRIALS
        if total >= LIMIT:
            return stop, stop
        return stop, sum(max(worth(total + face, throws + 1)) for face in range(1, 7)) / 6

    stop, onward = worth(sum(mine), len(mine))
    scale = _IN_TOKENS if game.round < game.rounds else _IN_THE_LAST_ROUND
    faces_over = 6 - (LIMIT - sum(mine))
    return Judgement({STOP: stop, THROW: onward}, scale, lambda move: msg(f"hint.{move}", n=faces_over))
