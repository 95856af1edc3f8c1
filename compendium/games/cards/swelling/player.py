"""Swelling: win the lead, so as to play the suits that one holds and the others lack."""

from collections.abc import Iterator, Sequence
from functools import partial

from compendium.engine import HIDDEN, hand
from compendium.games.cards.swelling.rules import GONE, LAST_TRICK, STOCK, TRICK, Swelling
from compendium.games.packs import ACE_LOW, PACK_52, SUITS
from compendium.message import Msg, msg
from compendium.search.judgement import Advice, Judgement, Scale, by_habit, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import try_moves

Card = tuple[int, int]
"""The suit and the rank."""
Hand = list[list[int]]
"""The ranks held in each suit."""

_CARDS = {code: (SUITS.index(code[1]), ACE_LOW.index(code[0])) for code in PACK_52}
_TRIES = 500
_SCALE = Scale(equal=0.12, costly=0.7)


def judge(situation: Situation[Swelling]) -> Judgement:
    game, moves = situation.game, situation.moves
    held, trick = _as_hand(game.table[hand(situation.seat)]), [_CARDS[code] for code in game.table[TRICK]]
    # The gentle level does not count the cards that are gone.
    gone = [len(ranks) if situation.level != "gentle" else 0 for ranks in _as_hand(game.table[GONE])]
    counts, lacked = game.scores(), game.lacks[situation.seat]
    stirs = not trick and not game.table[STOCK] and counts[situation.seat] > min(counts)
    suit, rank = (
        _fresh_lead(held, SUITS.find(lacked) if lacked else None) if stirs else _choice(held, trick, gone)
    )
    if situation.slips(0.9):
        return on_a_whim(situation.rng.choice([code for code in moves if code[1] == SUITS[suit]]))
    usual, reason = ACE_LOW[rank] + SUITS[suit], partial(_reason, game, moves)
    if situation.level != "sharp":
        return by_habit(Advice(usual, reason(usual)))

    def trial(codes: Sequence[str]) -> Iterator[float]:
        hands, stock = _guess(situation)
        for code in codes:
            dealt = [[*map(list, each)] for each in hands]
            left = _played_out(game, dealt, list(stock), list(trick), list(gone), _CARDS[code])
            yield (5 if left[situation.seat] == min(left) else 0) - left[situation.seat] / 4

    return try_moves(situation, usual, moves, trial, _TRIES).judged(_SCALE, reason)


def _reason(game: Swelling, moves: Sequence[str], code: str) -> Msg:
    if not game.table[TRICK]:
        held, gone = (sum(other[1] == code[1] for other in pile) for pile in (moves, game.table[GONE]))
        return msg("hint.lead", card=code, n=len(ACE_LOW) - held - gone)
    if game.options.trick_winner != "highest":
        return msg("hint.follows", card=code)
    best = max(game.table[TRICK], key=_CARDS.__getitem__)
    if _CARDS[code] > _CARDS[best]:
        return msg("hint.high", card=code, best=best)
    could_beat = any(_CARDS[other] > _CARDS[best] for other in moves)
    return msg("hint.stays-under" if could_beat else "hint.cannot-beat", card=code, best=best)


def _as_hand(codes: Sequence[str]) -> Hand:
    return [[_CARDS[code][1] for code in codes if code[1] == suit] for suit in SUITS]


def _choice(held: Hand, trick: Sequence[Card], gone: Sequence[int]) -> Card:
    if not trick:
        suit = max(range(len(SUITS)), key=lambda s: 2 * len(held[s]) + gone[s] if held[s] else 0)
        return suit, min(held[suit])
    suit, best = max(trick)
    high = max(held[suit])
    return suit, high if high > best else min(held[suit])


def _fresh_lead(held: Hand, picked_up: int | None) -> Card:
    """With the stock gone, leading back what was picked up changes nothing, which suits only who is ahead."""
    suit = max((s for s in range(len(SUITS)) if held[s]), key=lambda s: (s != picked_up, len(held[s])))
    return suit, min(held[suit])


def _guess(situation: Situation[Swelling]) -> tuple[list[Hand], list[Card]]:
    """A seat that has just swollen has drawn no second card of that suit."""
    game, unseen = situation.game, situation.knowledge.unseen
    pool = situation.rng.sample(unseen, len(unseen))
    hands = {}
    for seat in sorted(range(game.players), key=lambda seat: not game.lacks[seat]):
        known = game.table.known(hand(seat), situation.seat)
        drawn = sorted(pool, key=lambda code: code[1] == game.lacks[seat])[: known.count(HIDDEN)]
        for code in drawn:
            pool.remove(code)
        hands[seat] = _as_hand([code for code in known if code != HIDDEN] + drawn)
    situation.rng.shuffle(pool)
    return [hands[seat] for seat in range(game.players)], [_CARDS[code] for code in pool]


def _played_out(
    game: Swelling,
    hands: list[Hand],
    stock: list[Card],
    trick: list[Card],
    gone: list[int],
    first: Card | None,
) -> list[int]:
    """How many cards each seat has at the end."""
    seat, tricks, picked_up = game.turn, game.tricks, None
    while tricks < LAST_TRICK:
        held = hands[seat]
        while trick and stock and not held[trick[0][0]]:
            suit, rank = stock.pop()
            held[suit].append(rank)
        if trick and not held[trick[0][0]]:
            held[trick[0][0]] += [rank for _, rank in trick]
            picked_up, trick, tricks = trick[0][0], [], tricks + 1
            continue
        if first:
            card, first = first, None
        elif not trick and not stock and _count(held) > min(map(_count, hands)):
            card = _fresh_lead(held, picked_up)
        else:
            card = _choice(held, trick, gone)
        held[card[0]].remove(card[1])
        if not any(held):
            break
        trick.append(card)
        seat = (seat + 1) % len(hands)
        if len(trick) == len(hands):
            if game.options.trick_winner == "highest":
                seat = (seat + trick.index(max(trick))) % len(hands)
            gone[card[0]] += len(trick)
            trick, tricks = [], tricks + 1
    return list(map(_count, hands))


def _count(held: Hand) -> int:
    return sum(map(len, held))
