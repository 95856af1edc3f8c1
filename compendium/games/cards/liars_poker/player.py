"""Liar's Poker: follows the hand from claim to claim, and calls when taking it is the worse risk."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb
from random import Random

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liars_poker.rules import (
    ACCEPT,
    ASIDE,
    CLAIMS,
    DONE,
    LIAR,
    OFFERED,
    PUT_DOWN,
    LiarsPoker,
    value,
)
from compendium.games.cards.player_exchange import exchanging, in_groups
from compendium.games.cards.poker_hands import in_order
from compendium.games.packs import PACK_52, RANKS, SUITS
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.winning import percent_of_a_guess

Odds = list[float]
"""The chance of each value of the hand."""

_GROUPS = {
    "high-card": (1,),
    "pair": (2,),
    "two-pairs": (2, 2),
    "three": (3,),
    "full-house": (3, 2),
    "four": (4,),
}
_SMALL_LIE, _SAMPLES, _FOLLOWED = 4, 60, 300


_IN_LIVES = Scale(equal=0.04, costly=0.45)
# What a lie is taken to cost, and what more for each step that it goes beyond the least claim.
_LYING, _EACH_STEP = 0.15, 0.006


def judge(situation: Situation[LiarsPoker]) -> Judgement:
    if LIAR in situation.moves:
        return _call(situation)
    return _exchange(situation) if DONE in situation.moves else _claim(situation)


def _exchange(situation: Situation[LiarsPoker]) -> Judgement:
    game, moves = situation.game, situation.moves
    cards = [*game.table[hand(situation.seat)], *game.table[PUT_DOWN]]
    odd = [code for code in _odd_cards(cards) if code in moves]
    if odd and game.table[PUT_DOWN] and situation.slips(0.2):
        return on_a_whim(DONE)
    kept = tuple(code for code in in_order(cards) if code not in _odd_cards(cards))

    def reason(move: str) -> Msg:
        return msg("hint.keep", cards=kept) if move == DONE else msg("hint.odd", card=move)

    return exchanging(moves, DONE, odd, in_groups(cards), reason)


def _claim(situation: Situation[LiarsPoker]) -> Judgement:
    game, moves, rng = situation.game, situation.moves, situation.rng
    true_claims = value(game.table[hand(situation.seat)]) - game.claim
    values = {
        move: 0 if step < true_claims else -_LYING - _EACH_STEP * step for step, move in enumerate(moves)
    }
    # The sharp level's claims do not show by their size whether they are true.
    disguised = situation.level == "sharp" and rng.random() < 0.3
    if true_claims > 0:
        # A low claim also leaves the next player room to tell the truth to one who calls everything.
        hounded = any(_call_rate(game, seat) > 0.7 for seat in range(game.players) if game.lives[seat])
        choice = moves[0 if hounded or disguised else true_claims - 1]
        return Judgement(values, _IN_LIVES, lambda _: msg("hint.truth"), choice=choice)
    step = min(rng.randrange(_SMALL_LIE * (3 if disguised else 1)), len(moves) - 1)
    return Judgement(values, _IN_LIVES, lambda _: msg("hint.bluff", n=step + 1), choice=moves[step])


def _call_rate(game: LiarsPoker, seat: int) -> float:
    answers = game.answers[seat]
    return (answers[LIAR] + 0.5) / (answers.total() + 1)


def _call(situation: Situation[LiarsPoker]) -> Judgement:
    game, seat = situation.game, situation.seat
    if HIDDEN not in (offered := game.table.known(OFFERED, seat)):
        is_true = value(offered) >= game.claim
        known = {ACCEPT: -0.5, LIAR: -1 if is_true else 0}
        return Judgement(known, _IN_LIVES, lambda _: msg("hint.known-true" if is_true else "hint.known-lie"))
    passed_on = [card for other in range(game.players) for card in game.table.recalled(hand(other), seat)]
    odds = _from_memory(situation, passed_on) if passed_on else _from_claims(situation)
    true = sum(odds[game.claim :]) / sum(odds)
    must_lie = sum(_exchanged(odds)[: game.claim + 1]) / sum(odds)
    caught = max(0.5, _call_rate(game, game.next_in(game.left_of(situation.seat))))
    if situation.level == "sharp":
        doubts = true < must_lie * caught * situation.rng.uniform(0.9, 1.3)
    else:
        doubts = true < caught * situation.rng.uniform(0.15, 0.6) and not situation.slips(0.5)
    # The lowest claim cannot be false.
    percent = percent_of_a_guess(true) if game.claim else 100
    values = {ACCEPT: -must_lie * caught, LIAR: -true}
    return Judgement(
        values, _IN_LIVES, lambda _: msg("hint.odds", n=percent), choice=LIAR if doubts else ACCEPT
    )


def _turns(game: LiarsPoker) -> list[tuple[int, int, int]]:
    """For each turn of this hand: how many cards were exchanged, the claim to beat, and the claim made."""
    return list(zip(game.exchanges, [-1, *game.claims], game.claims, strict=False))


def _from_claims(situation: Situation[LiarsPoker]) -> Odds:
    """For a hand that the seat has not held. No hand has cards that it has seen put aside."""
    game, odds = situation.game, _dealt()
    for exchanged, before, claim in _turns(game):
        if exchanged:
            odds = _exchanged(odds)
        if situation.level == "sharp":
            odds = [chance * _likelihood(held, before, claim) for held, chance in enumerate(odds)]
    gone = Counter(card[0] for card in game.table.known(ASIDE, situation.seat))
    return [
        chance * comb(len(SUITS) - gone[rank], _GROUPS[kind][0]) / comb(len(SUITS), _GROUPS[kind][0])
        for chance, (kind, rank) in zip(odds, CLAIMS, strict=True)
    ]


def _from_memory(situation: Situation[LiarsPoker], passed_on: Sequence[str]) -> Odds:
    """Follows the cards that the seat passed on through the exchanges made since."""
    game, rng, odds = situation.game, situation.rng, [0.0] * len(CLAIMS)
    since = _turns(game)[1 - sum(map(bool, game.lives)) :]
    stock = [card for card in situation.knowledge.unseen if card not in passed_on]
    for _ in range(_FOLLOWED):
        cards, weight = list(passed_on), 1.0
        for exchanged, before, claim in since:
            if exchanged:
                ranks = Counter(card[0] for card in cards)
                kept = sorted(cards, key=lambda card: (ranks[card[0]], RANKS.index(card[0])))[exchanged:]
                cards = kept + rng.sample([card for card in stock if card not in kept], exchanged)
            if situation.level == "sharp":
                weight *= _likelihood(value(cards), before, claim)
        odds[value(cards)] += weight
    return odds


def _likelihood(held: int, before: int, claim: int) -> float:
    """People claim what they hold, or less; and one who must lie usually lies by little."""
    if held >= claim:
        return 0.7 if held == claim else 0.25 if claim == before + 1 else 0.02
    return 0.2 if held <= before and claim - before <= _SMALL_LIE else 0.012


def _odd_cards(cards: Sequence[str]) -> list[str]:
    counts = Counter(code[0] for code in cards)
    return [code for code in reversed(in_order(cards)) if counts[code[0]] == 1][:4]


@cache
def _dealt() -> Odds:
    rng = Random(0)
    counts = Counter(value(rng.sample(PACK_52, 5)) for _ in range(2000))
    return [(counts[held] + 0.1) / 2000 for held in range(len(CLAIMS))]


def _exchanged(odds: Odds) -> Odds:
    after = [0.0] * len(odds)
    for held, chance in enumerate(odds):
        for new, count in _becomes(held).items():
            after[new] += chance * count / _SAMPLES
    return after


@cache
def _becomes(held: int) -> Counter[int]:
    """What hands of this value are worth once their odd cards are exchanged."""
    (kind, rank), rng, values = CLAIMS[held], Random(held), Counter[int]()
    seconds = RANKS[: RANKS.index(rank)] if kind == "two-pairs" else RANKS.replace(rank, "")
    for _ in range(_SAMPLES):
        groups = zip((rank, rng.choice(seconds)), _GROUPS[kind], strict=False)
        kept = [each + suit for each, size in groups for suit in SUITS[:size]]
        values[value(kept + rng.sample([card for card in PACK_52 if card not in kept], 5 - len(kept)))] += 1
    return values
