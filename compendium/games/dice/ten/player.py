"""Ten: a bet that pays is sized to finish ahead."""

from functools import cache
from itertools import product

from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import amounts_on_offer, expected_gain, stake_by_the_odds
from compendium.games.dice.ten.rules import Ten
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_FURTHEST_AHEAD = 20


def throws_under(line: int) -> int:
    """Of the 216 throws of three dice."""
    return sum(sum(dice) < line for dice in product(range(1, 7), repeat=3))


def advise(situation: Situation[Ten]) -> Advice:
    return choose_stake(situation, bets_a_round=1)


def choose_stake(situation: Situation[Ten], bets_a_round: int) -> Advice:
    game = situation.game
    if situation.slips():
        return at_random(situation)
    chance = throws_under(game.options.bank_wins_from) / 216
    if expected_gain(chance, game.options.payout) <= 0:
        return stake_by_the_odds(situation, chance, game.options.payout)
    bets_left = (game.rounds - game.round + 1) * bets_a_round
    stake = _to_finish_ahead(situation, chance, min(bets_left, _FURTHEST_AHEAD))
    reason = "hint.pays" if stake == max(amounts_on_offer(situation)) else "hint.enough-stake"
    return Advice(f"stake {stake}", msg(reason, n=round(100 * chance)))


def _to_finish_ahead(situation: Situation[Ten], chance: float, bets_left: int) -> int:
    """The stake most likely to end above the richest rival, counting only this seat's own bets."""
    game, seat = situation.game, situation.seat
    stakes = amounts_on_offer(situation)
    rival = max(game.others(seat), key=game.points.__getitem__)
    swing = 2 if rival == game.stakes.banker else 1

    @cache
    def ahead(lead: int, bets: int) -> float:
        return max(after(stake, lead, bets) for stake in stakes) if bets else float(lead >= 0)

    def after(stake: int, lead: int, bets: int) -> float:
        won, lost = lead + swing * game.options.payout * stake, lead - swing * stake
        return chance * ahead(won, bets - 1) + (1 - chance) * ahead(lost, bets - 1)

    lead = game.points[seat] - game.points[rival]
    return max(reversed(stakes), key=lambda stake: after(stake, lead, bets_left))
