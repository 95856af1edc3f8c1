"""Baccarat: draws to a count of five or less, and minds the score in its stakes and in the last coup."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

from compendium.engine import hand
from compendium.games.cards.baccarat.rules import DRAW, STAKES, STAND, Baccarat, worth
from compendium.games.packs import PACK_52, RANKS
from compendium.message import Msg, msg
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.trials import try_moves
from compendium.search.winning import share_of_win

_USUAL_STAKE = 2
_TRIES, _TRIES_BY_THE_BOOK = 1200, 240
_IN_STAKES = Scale(equal=0.03, costly=0.25)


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


def _stake(game: Baccarat) -> Judgement:
    totals, coups_left = game.scores(), game.coups - game.coup + 1
    margin = totals[game.turn] - max(totals[seat] for seat in game.round_from(game.turn)[1:])
    if coups_left == 1:
        # Of equal stakes the leader takes the least, and anyone else the most.
        stakes = STAKES if margin > 0 else reversed(STAKES)
        chances = {f"stake {stake}": _chance_of_the_match(game, stake) for stake in stakes}
        return Judgement(chances, CHANCE, lambda move: msg("hint.last-coup", n=round(100 * chances[move])))
    wanted, key = _USUAL_STAKE, "hint.stake"
    if abs(margin) > _USUAL_STAKE * coups_left:
        wanted, key = (STAKES[0], "hint.far-ahead") if margin > 0 else (STAKES[-1], "hint.far-behind")
    # The bet is all but fair, so no stake is a mistake.
    values = {f"stake {stake}": -abs(stake - wanted) for stake in STAKES}
    scale = Scale(equal=1 if key == "hint.stake" else 0, costly=STAKES[-1])
    return Judgement(values, scale, lambda _: msg(key, n=abs(margin)))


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


def _third_card(situation: Situation[Baccarat]) -> Judgement:
    """In the last coup a tie may be enough or of no use, and a banker may need to beat one hand most."""
    game, seat, rng = situation.game, situation.seat, situation.rng
    held, is_last = list(game.table[hand(seat)]), game.coup == game.coups
    at_stake = game.stakes.get(seat) or sum(game.stakes.values())

    def trial(moves: Sequence[str]) -> Iterator[float]:
        counts = {other: _guessed_count(game, other, rng) for other in game.round_from(seat)[1:]}
        own = {STAND: worth(held), DRAW: worth([*held, rng.choice(PACK_52)])}
        for move in moves:
            gains = game.gains_at(counts | {seat: own[move]})
            totals = [score + gains[each] for each, score in enumerate(game.scores())]
            yield share_of_win(totals, seat) if is_last else gains[seat] / at_stake

    usual = DRAW if _draws(held) else STAND

    def reason(move: str) -> Msg:
        changes = [worth([*held, f"{rank}C"]) - worth(held) for rank in RANKS]
        counted = sum(change > 0 if move == DRAW else change < 0 for change in changes)
        fact = msg("hint.draw" if move == DRAW else "hint.stand", count=worth(held), n=counted)
        return fact if move == usual else msg("hint.last-card", reason=fact)

    tries = _TRIES if is_last or situation.compared else _TRIES_BY_THE_BOOK
    tried = try_moves(situation, usual, situation.moves, trial, tries, caution=2)
    return (
        tried.judged(CHANCE, reason) if is_last else replace(tried.judged(_IN_STAKES, reason), choice=usual)
    )


def judge(situation: Situation[Baccarat]) -> Judgement:
    return _third_card(situation) if STAND in situation.moves else _stake(situation.game)
