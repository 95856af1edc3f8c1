"""Macao with one die: stop or throw by the share of the pot, or at last of the match, to be expected."""

from collections import defaultdict
from functools import cache

from compendium.engine import THROW
from compendium.games.dice.macao.rules import NINE, Macao
from compendium.games.dice.player import at_random
from compendium.games.dice.player.showdown import Showdown, Spread, tops
from compendium.games.dice.rules import STOP
from compendium.games.dice.rules.hands import Merit
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement
from compendium.search.situation import Situation


def _merit(total: int) -> Merit:
    return (total if total <= NINE else 0,)


@cache
def _chasing(mark: int, total: int = 0) -> Spread:
    """Where a rival ends who throws until above the mark."""
    if total > mark or total >= NINE:
        return {_merit(total): 1}
    spread: dict[Merit, float] = defaultdict(float)
    for face in range(1, 7):
        for end, odds in _chasing(mark, total + face).items():
            spread[end] += odds / 6
    return spread


def judge(situation: Situation[Macao]) -> Judgement:
    game = situation.game
    if situation.slips():
        return at_random(situation)
    showdown = Showdown(game, game.pot.share)
    made = {seat: _merit(game.totals[seat]) for seat in game.others(game.turn) if game.totals[seat]}

    @cache
    def stopping(total: int) -> float:
        (mark,) = max([_merit(total), *made.values()])
        others = game.others(game.turn)
        rivals = {seat: {made[seat]: 1} if seat in made else _chasing(mark) for seat in others}
        return showdown.worth(_merit(total), tops(rivals))

    def throwing(total: int) -> float:
        reached = range(total + 1, total + 7)
        return sum(max(stopping(each), throwing(each) if each < NINE else 0) for each in reached) / 6

    mine = game.totals[game.turn]
    values = {STOP: stopping(mine), THROW: throwing(mine)}
    return Judgement(values, CHANCE, lambda move: msg(f"hint.{move}", n=max(0, mine + 6 - NINE)))
