"""Ten: a bet that pays is sized to finish ahead."""

from functools import cache
from itertools import product

from compendium.games.dice.player import at_random
from compendium.games.dice.player.stakes import amounts_on_offer, expected_gain, stake_by_the_odds
from compendium.games.dice.ten.rules import Ten
from compendium.message import msg
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_FURTHEST_AHEAD = 20
# The others' bets are left out of the reckoning, so a small gap proves little.
_SCALE = Scale(equal=0.01, costly=0.15)


def throws_under(line: int) -> int:
    """Of the 216 throws of three dice."""
    return sum(sum(dice) < line for dice in product(range(1, 7), repeat=3))


def judge(situation: Situation[Ten]) -> Judgement:
    return choose_stake(situation, bets_a_round=1)


def choose_stake(situation: Situation[Ten], bets_a_round: int) -> Judgement:
    game = situation.game
    if situation.slips():
        return at_random(situation)
    chance = throws_under(game.options.bank_wins_from) / 216
    if expected_gain(chance, game.options.payout) <= 0:
        return stake_by_the_odds(situation, chance, game.options.payout)
    bets_left = (game.rounds - game.round + 1) * bets_a_round
    values = _to_finish_ahead(situation, chance, min(bets_left, _FURTHEST_AHEAD))
    most = f"stake {max(amounts_on_offer(situation))}"
    return Judgement(
        values,
        _SCALE,
        lambda move: msg("hint.pays" if move == most else "hint.enough-stake", n=round(100 * chance)),
    )


def _to_finish_ahead(situation: Situation[Ten], chance: float, bets_left: int) -> dict[str, float]:
    """Each stake's chance to end above the richest rival, counting only this seat's own bets."""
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
    return {f"stake {stake}": after(stake, lead, bets_left) for stake in reversed(stakes)}
