"""Good Riddance: opens the way for its own cards, and keeps the others waiting."""

from compendium.games.cards.good_riddance.rules import ROWS, GoodRiddance
from compendium.games.packs import ACE_LOW
from compendium.games.player_rows import lay
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.winning import share_of_win

# In the last deal winning the match counts for so many points.
_WIN = 1000
# Trials tell only how many cards are left; by pips, one costs about this.
_USUAL_PIPS = 7
# In cards left.
_EQUAL, _COSTLY = 0.15, 1


def judge(situation: Situation[GoodRiddance]) -> Judgement:
    game, seat = situation.game, situation.seat
    laid = game.table[ROWS]
    per_card = _USUAL_PIPS if game.options.card_points == "pips" else 1
    scale = Scale(_EQUAL * per_card, _COSTLY * per_card)
    # Where moves are compared, points thrown away must show even if the match is won or lost anyway.
    win = scale.costly / CHANCE.costly if situation.compared else _WIN

    def payoff(out: list[int], left: list[int]) -> float:
        gains = [-per_card * cards for cards in left]
        gains[out[0]] = -sum(gains)
        if game.deal < game.deals:
            return gains[seat]
        totals = [total + gain for total, gain in zip(game.scores(), gains, strict=True)]
        return win * share_of_win(totals, seat) + gains[seat]

    return lay(situation, ACE_LOW, laid, laid[0][0] if laid else None, 1, payoff, scale)
