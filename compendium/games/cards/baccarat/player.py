"""Baccarat: draws to a count of five or less, and minds the score in its stakes and in the last coup."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from statistics import fmean

from compendium.engine import hand
from compendium.games.cards.baccarat.rules import DRAW, STAKES, STAND, Baccarat, worth
from compendium.games.packs import PACK_52
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation
from compendium.search.trials import best_by_trial
from compendium.search.winning import share_of_win

_USUAL_STAKE = 2
_TRIES = 1200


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


def _draws(cards: Sequence[str]) -> bool:
    return worth(cards) <= 5


def _guessed_count(game: Baccarat, seat: int, rng: Random) -> int:
    """How another hand ends, if its owner draws as is usual. A third card lies open."""
    order = game.round_from(game.left_of(game.banker))
    has_chosen, third = order.index(seat) < order.index(game.turn), list(game.table[hand(seat)][2:])
    while True:
        first = rng.choices(PACK_52, k=2)
        would_have_shown = seat == game.banker and worth(first) >= 8
        if would_have_shown or (has_chosen and _draws(first) != bool(third)):
            continue
        if not has_chosen and _draws(first):
            third = [rng.choice(PACK_52)]
        return worth(first + third)


def _last_third_card(situation: Situation[Baccarat], usual: str) -> str:
    """A tie may be enough for the match, or of no use, and a banker may need to beat one hand above all."""
    game, seat, rng = situation.game, situation.seat, situation.rng
    held = list(game.table[hand(seat)])

    def trial(moves: Sequence[str]) -> Iterator[float]:
        counts = {other: _guessed_count(game, other, rng) for other in game.round_from(seat)[1:]}
        own = {STAND: worth(held), DRAW: worth([*held, rng.choice(PACK_52)])}
        for move in moves:
            gains = game.gains_at(counts | {seat: own[move]})
            yield share_of_win([score + gains[each] for each, score in enumerate(game.scores())], seat)

    return best_by_trial(usual, situation.moves, trial, situation.budget(_TRIES), caution=2)


def advise(situation: Situation[Baccarat]) -> Advice:
    game = situation.game
    if STAND not in situation.moves:
        return _stake(game)
    usual = DRAW if _draws(game.table[hand(situation.seat)]) else STAND
    move = _last_third_card(situation, usual) if game.coup == game.coups else usual
    if move != usual:
        return Advice(move, msg("hint.last-card"))
    return Advice(move, msg("hint.draw" if move == DRAW else "hint.stand"))
