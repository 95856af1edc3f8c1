"""Twenty-One: stop or throw by the exact chance of ending best."""

from functools import cache
from math import prod

from compendium.engine import THROW
from compendium.games.dice.player import on_a_whim
from compendium.games.dice.rules import STOP
from compendium.games.dice.rules.throws import outcomes
from compendium.games.dice.twenty_one.rules import BRIM, TwentyOne, dice_due, merit
from compendium.message import msg
from compendium.search.situation import Advice, Situation

_RIVALS_STOP_AT = 18


def _beats(mine: int, total: int) -> float:
    """A tie is half."""
    if merit(mine) == merit(total):
        return 0.5
    return float(merit(mine) > merit(total))


@cache
def _outlasts(mine: int, total: int, thrown: int) -> float:
    """The chance that `mine` beats a rival who throws on while behind."""
    if total < BRIM and (thrown < 5 or total < _RIVALS_STOP_AT or total < mine <= BRIM):
        count = dice_due(thrown)
        return sum(
            odds * _outlasts(mine, total + sum(dice), thrown + count)
            for dice, odds in outcomes((), count).items()
        )
    return _beats(mine, total)


def advise(situation: Situation[TwentyOne]) -> Advice:
    game = situation.game
    mine = game.hands.made[game.turn]
    if situation.slips(0.5):
        # A beginner stops by feel, whatever the others have.
        return on_a_whim(THROW if sum(mine) < situation.rng.randint(15, 20) else STOP)
    rivals = [(seat in game.done, hand) for seat, hand in enumerate(game.hands.made) if seat != game.turn]

    def standing(total: int) -> float:
        return prod(
            _beats(total, sum(hand)) if done else _outlasts(total, sum(hand), len(hand))
            for done, hand in rivals
        )

    @cache
    def throwing(total: int, count: int) -> float:
        ends = ((total + sum(dice), odds) for dice, odds in outcomes((), count).items())
        return sum(odds * max(standing(end), throwing(end, 1) if end < BRIM else 0) for end, odds in ends)

    move = THROW if throwing(sum(mine), game.dice_count) >= standing(sum(mine)) else STOP
    risk = sum(odds for dice, odds in outcomes((), game.dice_count).items() if sum(mine) + sum(dice) > BRIM)
    return Advice(move, msg(f"hint.{move}", n=round(100 * risk)))
