"""Baccarat: draws to a count of five or less, and stakes by the score."""

from itertools import product
from statistics import fmean

from compendium.engine import hand
from compendium.games.cards.baccarat.rules import DRAW, STAKES, STAND, Baccarat, worth
from compendium.message import msg
from compendium.search.situation import Advice, Situation
from compendium.search.winning import share_of_win

_USUAL_STAKE = 2


def _chance_of_the_match(game: Baccarat, stake: int) -> float:
    """In the last coup, if each stake is as likely to be won as lost."""
    punters = game.round_from(game.banker)[1:]
    stakes = dict.fromkeys(punters, _USUAL_STAKE) | game.stakes | {game.turn: stake}
    shares = []
    for gains in product(*((stakes[seat], -stakes[seat]) for seat in punters)):
        totals = game.scores()
        for seat, gain in zip(punters, gains, strict=True):
            totals[seat] += gain
            totals[game.banker] -= gain
        shares.append(share_of_win(totals, game.turn))
    return fmean(shares)


def _stake(game: Baccarat) -> Advice:
    totals, coups_left = game.scores(), game.coups - game.coup + 1
    margin = totals[game.turn] - max(totals[seat] for seat in game.round_from(game.turn)[1:])
    if coups_left == 1:
        # Of equal stakes the leader takes the least, and anyone else the most.
        stakes = STAKES if margin > 0 else reversed(STAKES)
        stake = max(stakes, key=lambda stake: _chance_of_the_match(game, stake))
        return Advice(f"stake {stake}", msg("hint.last-coup"))
    if margin < -_USUAL_STAKE * coups_left:
        return Advice(f"stake {STAKES[-1]}", msg("hint.far-behind"))
    if margin > _USUAL_STAKE * coups_left:
        return Advice(f"stake {STAKES[0]}", msg("hint.far-ahead"))
    return Advice(f"stake {_USUAL_STAKE}", msg("hint.stake"))


def advise(situation: Situation[Baccarat]) -> Advice:
    if STAND not in situation.moves:
        return _stake(situation.game)
    if worth(situation.game.table[hand(situation.seat)]) <= 5:
        return Advice(DRAW, msg("hint.draw"))
    return Advice(STAND, msg("hint.stand"))
