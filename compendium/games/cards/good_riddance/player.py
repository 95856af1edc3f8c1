"""Good Riddance: opens the way for its own cards, and keeps the others waiting."""

from compendium.games.cards.good_riddance.rules import ROWS, GoodRiddance
from compendium.games.packs import ACE_LOW
from compendium.games.player_rows import lay
from compendium.search.situation import Advice, Situation


def advise(situation: Situation[GoodRiddance]) -> Advice:
    laid = situation.game.table[ROWS]

    def payoff(out: list[int], left: list[int]) -> float:
        return sum(left) if situation.seat in out else -left[situation.seat]

    return lay(situation, ACE_LOW, laid, laid[0][0] if laid else None, 1, payoff)
