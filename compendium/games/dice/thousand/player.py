"""Thousand: the number that ends nearest on average, unless the rivals' totals call for another."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import prod

from compendium.games.dice.rules.throws import number_in, outcomes
from compendium.games.dice.thousand.rules import GOAL, Thousand, numbers
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale, on_a_whim
from compendium.search.situation import Situation

# What going over 1000 is taken to cost, where that loses.
_OVER = 250
# A smaller gain in the chance of winning is no reason to leave the usual number.
_WORTH_IT = 0.001
_IN_DISTANCE = Scale(equal=2, costly=25)


@cache
def _choices() -> list[tuple[list[int], float]]:
    return [(numbers(dice), odds) for dice, odds in outcomes((), 3).items()]


def _off(total: int, over_costs: int) -> int:
    return total - GOAL + over_costs if total > GOAL else GOAL - total


@cache
def _miss(total: int, throws: int, over_costs: int) -> float:
    """How far from 1000 the best play ends on average."""
    if not throws:
        return _off(total, over_costs)
    return sum(
        odds * min(_miss(total + number, throws - 1, over_costs) for number in choice)
        for choice, odds in _choices()
    )


def _misses(total: int, choice: Sequence[int], throws_after: int, over_loses: bool) -> dict[int, float]:
    over_costs = 0
    if over_loses:
        # With the last number, any total under 1000 beats any that is over.
        over_costs = _OVER if throws_after else GOAL
    return {number: _miss(total + number, throws_after, over_costs) for number in choice}


def _usual(total: int, choice: Sequence[int], throws_after: int, over_loses: bool) -> int:
    misses = _misses(total, choice, throws_after, over_loses)
    return min(misses, key=misses.__getitem__)


def _endings(total: int, throws: int, over_loses: bool) -> dict[int, float]:
    """The chance of each final total for one who writes the usual numbers."""
    chances = {total: 1.0}
    for throws_after in reversed(range(throws)):
        after: dict[int, float] = defaultdict(float)
        for reached, chance in chances.items():
            for choice, odds in _choices():
                after[reached + _usual(reached, choice, throws_after, over_loses)] += chance * odds
        chances = after
    return chances


def _chances_of_winning(game: Thousand, choice: Sequence[int]) -> dict[int, float]:
    """After each number, against rivals who write the usual ones. A tie counts as half."""
    over_loses, left = game.options.over == "loses", game.rounds - game.round
    over_costs = GOAL if over_loses else 0
    order = game.round_from(game.starter)
    rivals = [
        _endings(game.points[seat], left + (order.index(seat) > order.index(game.turn)), over_loses)
        for seat in order
        if seat != game.turn
    ]

    def beats(total: int, endings: dict[int, float]) -> float:
        gaps = [(_off(end, over_costs) - _off(total, over_costs), odds) for end, odds in endings.items()]
        return sum(odds if gap else odds / 2 for gap, odds in gaps if gap >= 0)

    @cache
    def winning(total: int) -> float:
        return prod(beats(total, endings) for endings in rivals)

    def last_number(total: int, choice: Sequence[int]) -> float:
        return winning(total + _usual(total, choice, 0, over_loses))

    total = game.points[game.turn]
    return {
        number: sum(odds * last_number(total + number, last) for last, odds in _choices())
        for number in choice
    }


def judge(situation: Situation[Thousand]) -> Judgement:
    game = situation.game
    total = game.points[game.turn]
    choice = numbers(game.dice)
    if situation.slips(0.5):
        # A beginner takes the largest that fits, and does not look ahead.
        fitting = [number for number in choice if total + number <= GOAL]
        return on_a_whim(f"write {max(fitting, default=choice[0])}")
    left = game.rounds - game.round
    misses = _misses(total, choice, left, game.options.over == "loses")
    usual = min(misses, key=misses.__getitem__)
    # Before the second number the rivals' totals say little, and the nearest last number is best against any.
    chances = _chances_of_winning(game, choice) if left == 1 else {}

    def reason(move: str) -> Msg:
        number = number_in(move)
        if number != usual:
            return msg(
                "hint.write-to-win", n=number, total=total + number, chance=round(100 * chances[number])
            )
        return msg("hint.write" if left else "hint.last", n=number, total=total + number)

    if not chances:
        return Judgement({f"write {number}": -miss for number, miss in misses.items()}, _IN_DISTANCE, reason)
    is_as_good = chances[usual] + _WORTH_IT >= max(chances.values())
    values = {f"write {number}": chance for number, chance in chances.items()}
    return Judgement(values, CHANCE, reason, choice=f"write {usual}" if is_as_good else None)
