"""Sizing a stake. A fair bet is taken only in order to catch up."""

from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.stakes import PASS
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

IN_TOKENS = Scale(equal=0.05, costly=0.5)
# A bet that gains or loses less than this for each token is as good as fair.
_FAIR = 0.05
_LIKING_FOR_RISK = 0.06
"""For each token staked, of one who is behind. Anyone else dislikes it as much."""


def is_behind(situation: Situation[DiceGame]) -> bool:
    return situation.game.points[situation.seat] < max(situation.game.points)


def amounts_on_offer(situation: Situation[DiceGame]) -> list[int]:
    return [number_in(move) for move in situation.moves if move != PASS]


def expected_gain(chance: float, payout: int) -> float:
    """Of a stake of one token."""
    return chance * payout - (1 - chance)


def staked(move: str) -> int:
    return 0 if move == PASS else number_in(move)


def risk_of(situation: Situation[DiceGame], move: str) -> float:
    """What the risk of a fair bet is worth."""
    return staked(move) * (_LIKING_FOR_RISK if is_behind(situation) else -_LIKING_FOR_RISK)


def stake_by_the_odds(situation: Situation[DiceGame], chance: float, payout: int = 1) -> Judgement:
    gain = expected_gain(chance, payout)
    if abs(gain) > _FAIR:
        values = {move: gain * staked(move) for move in situation.moves}
        key = "hint.pays" if gain > 0 else "hint.costs"
    else:
        values = {move: risk_of(situation, move) for move in situation.moves}
        key = "hint.behind" if is_behind(situation) else "hint.ahead"
    return Judgement(values, IN_TOKENS, lambda _: msg(key, n=round(100 * chance)))
