"""How five-card poker hands rank, with or without a joker."""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from compendium.games.packs import JOKER, RANKS
from compendium.message import Msg, msg

ACE = len(RANKS) - 1
_WHEEL = (ACE, 3, 2, 1, 0)


class Class(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIRS = 2
    THREE = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR = 7
    STRAIGHT_FLUSH = 8
    FIVE = 9

    @property
    def key(self) -> str:
        return self.name.lower().replace("_", "-")


_BY_SHAPE = {
    (1, 1, 1, 1, 1): Class.HIGH_CARD,
    (2, 1, 1, 1): Class.PAIR,
    (2, 2, 1): Class.TWO_PAIRS,
    (3, 1, 1): Class.THREE,
    (3, 2): Class.FULL_HOUSE,
    (4, 1): Class.FOUR,
    (5,): Class.FIVE,
}


class Strength(NamedTuple):
    """The greater beats the lesser."""

    kind: Class
    ranks: tuple[int, ...]
    """Places in `RANKS`, in the order in which they decide."""
    natural: bool = True

    def name(self) -> Msg:
        first = self.ranks[0]
        second = self.ranks[1] if len(self.ranks) > 1 else first
        return msg(f"hand.{self.kind.key}", a=RANKS[first], b=RANKS[second])


def strength(cards: Sequence[str], wild: bool = False) -> Strength:
    """The joker makes the best hand it can, but a full house only if it is `wild`."""
    naturals = [card for card in cards if card != JOKER]
    ranks = tuple(sorted(RANKS.index(card[0]) for card in naturals))
    suited = len({card[1] for card in naturals}) == 1
    return _natural(ranks, suited) if len(naturals) == len(cards) else _with_joker(ranks, suited, wild)


def rank_groups(cards: Sequence[str]) -> list[tuple[int, int]]:
    """How many cards of each rank, with its place in `RANKS`: the largest group first, then the highest."""
    return sorted(
        ((count, RANKS.index(rank)) for rank, count in Counter(card[0] for card in cards).items()),
        reverse=True,
    )


def in_order(cards: Sequence[str]) -> list[str]:
    """Sorted for showing: the joker, then the largest group, then from the top down."""
    counts = Counter(card[0] for card in cards)
    return sorted(cards, key=lambda c: (c != JOKER, -counts[c[0]], -RANKS.find(c[0]), c))


@cache
def _natural(ranks: tuple[int, ...], suited: bool) -> Strength:
    groups = sorted(((count, rank) for rank, count in Counter(ranks).items()), reverse=True)
    kind, order = _BY_SHAPE[tuple(count for count, _ in groups)], tuple(rank for _, rank in groups)
    if kind != Class.HIGH_CARD:
        return Strength(kind, order)
    if order == _WHEEL or order[0] - order[-1] == 4:
        top = order[1] if order == _WHEEL else order[0]
        return Strength(Class.STRAIGHT_FLUSH if suited else Class.STRAIGHT, (top,))
    return Strength(Class.FLUSH if suited else kind, order)


@cache
def _with_joker(ranks: tuple[int, ...], suited: bool, wild: bool) -> Strength:
    kind, order, _ = max(_natural(tuple(sorted((*ranks, rank))), suited) for rank in range(len(RANKS)))
    if kind == Class.FULL_HOUSE and not wild:
        kind, order = Class.THREE, (*order, order[-1])
    return Strength(kind, order, natural=False)
