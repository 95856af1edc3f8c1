"""Macao with one die: stop or throw by the share of the pot to be expected."""

from functools import cache

from compendium.engine import THROW
from compendium.games.dice.macao.rules import NINE, Macao
from compendium.games.dice.player import at_random
from compendium.games.dice.rules import STOP
from compendium.message import msg
from compendium.search.situation import Advice, Situation


@cache
def _beats(total: int, mark: int) -> float:
    """The chance of getting above the mark without going over nine."""
    if total > mark:
        return float(total <= NINE)
    return sum(_beats(total + face, mark) for face in range(1, 7)) / 6


def advise(situation: Situation[Macao]) -> Advice:
    game = situation.game
    if situation.slips():
        return at_random(situation)
    rivals = [game.totals[seat] for seat in game.still_in()[1:]]

    def stopping(total: int) -> float:
        if not max(rivals, default=0) <= total <= NINE:
            return 0
        return (1 - _beats(0, total)) ** rivals.count(0) / (1 + rivals.count(total))

    def throwing(total: int) -> float:
        reached = range(total + 1, min(total + 6, NINE) + 1)
        return sum(max(stopping(each), throwing(each)) for each in reached) / 6

    mine = game.totals[game.turn]
    move = THROW if throwing(mine) > stopping(mine) else STOP
    return Advice(move, msg(f"hint.{move}", n=max(0, mine + 6 - NINE)))
