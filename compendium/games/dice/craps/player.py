"""Craps: the field is never worth a stake, and the other bets are all but fair."""

from compendium.games.dice.craps.rules import FIELD, FIELD_TOTALS, POINT, Craps, true_odds, ways
from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import (
    IN_TOKENS,
    amounts_on_offer,
    is_behind,
    risk_of,
    stake_by_the_odds,
    staked,
)
from compendium.games.dice.rules.stakes import PASS
from compendium.message import msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def shooters_chance() -> float:
    points = sum(ways(point) ** 2 / (ways(point) + ways(7)) for point in (4, 5, 6, 8, 9, 10))
    return (ways(7) + ways(11) + points) / 36


def judge(situation: Situation[Craps]) -> Judgement:
    if situation.slips():
        return at_random(situation)
    if situation.game.stakes.bet == FIELD:
        return _on_the_field(situation)
    if situation.game.stakes.bet == POINT:
        return _on_the_point(situation)
    return stake_by_the_odds(situation, shooters_chance())


def _on_the_field(situation: Situation[Craps]) -> Judgement:
    winning = sum(map(ways, FIELD_TOTALS))
    paid_double = ways(2) + ways(12)
    gain = (winning + paid_double - (36 - winning)) / 36
    values = {move: gain * staked(move) for move in situation.moves}
    return Judgement(values, IN_TOKENS, lambda _: msg("hint.field", n=winning))


def _on_the_point(situation: Situation[Craps]) -> Judgement:
    """The bank rounds down, so only some stakes are fair."""
    point = situation.game.shooting.point
    chance = ways(point) / (ways(point) + ways(7))
    values = {
        move: chance * true_odds(point, staked(move)) - (1 - chance) * staked(move) + risk_of(situation, move)
        for move in situation.moves
    }
    amounts = amounts_on_offer(situation)
    paid_in_full = [n for n in amounts if true_odds(point, n) * ways(point) == n * ways(7)]
    choice = f"stake {max(paid_in_full or amounts)}" if is_behind(situation) else PASS
    reason = msg("hint.ahead" if choice == PASS else "hint.behind", n=round(100 * chance))
    return Judgement(values, IN_TOKENS, lambda _: reason, choice=choice)
