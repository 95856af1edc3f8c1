"""Sizing a stake. A fair bet is taken only in order to catch up."""

from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.stakes import PASS
from compendium.games.dice.rules.throws import number_in
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def is_behind(situation: Situation[DiceGame]) -> bool:
    return situation.game.points[situation.seat] < max(situation.game.points)


def amounts_on_offer(situation: Situation[DiceGame]) -> list[int]:
    return [number_in(move) for move in situation.moves if move != PASS]


def expected_gain(chance: float, payout: int) -> float:
    """Of a stake of one token."""
    return chance * payout - (1 - chance)


def stake_by_the_odds(situation: Situation[DiceGame], chance: float, payout: int = 1) -> Advice:
    amounts = amounts_on_offer(situation)
    least, most = f"stake {amounts[0]}", f"stake {amounts[-1]}"
    gain = expected_gain(chance, payout)
    percent = round(100 * chance)
    if gain > 0.05:
        return Advice(most, msg("hint.pays", n=percent))
    if gain < -0.05:
        return Advice(least, msg("hint.costs", n=percent))
    if is_behind(situation):
        return Advice(most, msg("hint.behind", n=percent))
    return Advice(PASS if PASS in situation.moves else least, msg("hint.ahead", n=percent))
