"""Twenty-One: stop or throw by the exact chance of ending best."""

from collections import defaultdict
from functools import cache

from compendium.engine import THROW
from compendium.games.dice.player.showdown import Showdown, Spread, tops
from compendium.games.dice.rules import STOP
from compendium.games.dice.rules.hands import Merit
from compendium.games.dice.rules.throws import outcomes
from compendium.games.dice.twenty_one.rules import BRIM, TwentyOne, dice_due, merit
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement, on_a_whim
from compendium.search.situation import Situation

_RIVALS_STOP_AT = 18


@cache
def _chasing(mine: int, total: int, thrown: int) -> Spread:
    """Where a rival ends who throws on while behind `mine`."""
    if total >= BRIM or not (thrown < 5 or total < _RIVALS_STOP_AT or total < mine <= BRIM):
        return {merit(total): 1}
    count = dice_due(thrown)
    spread: dict[Merit, float] = defaultdict(float)
    for dice, odds in outcomes((), count).items():
        for end, further in _chasing(mine, total + sum(dice), thrown + count).items():
            spread[end] += odds * further
    return spread


def judge(situation: Situation[TwentyOne]) -> Judgement:
    game = situation.game
    mine = game.hands.made[game.turn]
    if situation.slips(0.5):
        # A beginner stops by feel, whatever the others have.
        return on_a_whim(THROW if sum(mine) < situation.rng.randint(15, 20) else STOP)
    showdown = Showdown(game, game.pays)

    def rival(seat: int, total: int) -> Spread:
        hand = game.hands.made[seat]
        return {merit(sum(hand)): 1} if seat in game.done else _chasing(total, sum(hand), len(hand))

    @cache
    def standing(total: int) -> float:
        rivals = {seat: rival(seat, total) for seat in game.others(game.turn)}
        return showdown.worth(merit(total), tops(rivals))

    @cache
    def throwing(total: int, count: int) -> float:
        ends = ((total + sum(dice), odds) for dice, odds in outcomes((), count).items())
        return sum(odds * max(standing(end), throwing(end, 1) if end < BRIM else 0) for end, odds in ends)

    values = {THROW: throwing(sum(mine), game.dice_count), STOP: standing(sum(mine))}
    risk = sum(odds for dice, odds in outcomes((), game.dice_count).items() if sum(mine) + sum(dice) > BRIM)
    return Judgement(values, CHANCE, lambda move: msg(f"hint.{move}", n=round(100 * risk)))
