"""Craps: the field is never worth a stake, and the other bets are all but fair."""

from compendium.games.dice.craps.rules import FIELD, FIELD_TOTALS, POINT, Craps, true_odds, ways
from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import amounts_on_offer, is_behind, stake_by_the_odds
from compendium.games.dice.rules.stakes import PASS
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def shooters_chance() -> float:
    points = sum(ways(point) ** 2 / (ways(point) + ways(7)) for point in (4, 5, 6, 8, 9, 10))
    return (ways(7) + ways(11) + points) / 36


def advise(situation: Situation[Craps]) -> Advice:
    if situation.slips():
        return at_random(situation)
    if situation.game.stakes.bet == FIELD:
        return Advice(PASS, msg("hint.field", n=sum(map(ways, FIELD_TOTALS))))
    if situation.game.stakes.bet == POINT:
        return _on_the_point(situation)
    return stake_by_the_odds(situation, shooters_chance())


def _on_the_point(situation: Situation[Craps]) -> Advice:
    point = situation.game.shooting.point
    percent = round(100 * ways(point) / (ways(point) + ways(7)))
    if not is_behind(situation):
        return Advice(PASS, msg("hint.ahead", n=percent))
    amounts = amounts_on_offer(situation)
    paid_in_full = [n for n in amounts if true_odds(point, n) * ways(point) == n * ways(7)]
    return Advice(f"stake {max(paid_in_full or amounts)}", msg("hint.behind", n=percent))
