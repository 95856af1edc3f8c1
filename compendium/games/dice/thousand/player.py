"""Thousand: the number with which the best play ends nearest on average."""

from functools import cache

from compendium.games.dice.player import on_a_whim
from compendium.games.dice.rules.throws import outcomes
from compendium.games.dice.thousand.rules import GOAL, Thousand, numbers
from compendium.message import msg
from compendium.search.situation import Advice, Situation

# What going over 1000 is taken to cost, where that loses.
_OVER = 250


@cache
def _choices() -> list[tuple[list[int], float]]:
    return [(numbers(dice), odds) for dice, odds in outcomes((), 3).items()]


@cache
def _miss(total: int, throws: int, over_costs: int) -> float:
    """How far from 1000 the best play ends on average."""
    if not throws:
        return total - GOAL + over_costs if total > GOAL else GOAL - total
    return sum(
        odds * min(_miss(total + number, throws - 1, over_costs) for number in choice)
        for choice, odds in _choices()
    )


def advise(situation: Situation[Thousand]) -> Advice:
    game = situation.game
    total = game.points[game.turn]
    choice = numbers(game.dice)
    if situation.slips(0.5):
        # A beginner takes the largest that fits, and does not look ahead.
        fitting = [number for number in choice if total + number <= GOAL]
        return on_a_whim(f"write {max(fitting, default=choice[0])}")
    left = game.rounds - game.round
    over_costs = 0
    if game.options.over == "loses":
        # With the last number, any total under 1000 beats any that is over.
        over_costs = _OVER if left else GOAL
    number = min(choice, key=lambda number: _miss(total + number, left, over_costs))
    return Advice(
        f"write {number}", msg("hint.write" if left else "hint.last", n=number, total=total + number)
    )
