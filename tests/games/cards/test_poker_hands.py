from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod

import pytest

from compendium.games.cards.poker_hands import Class, strength
from compendium.games.packs import RANKS, SUITS


def census(naturals, wild=False):
    """How many hands have each strength; hands that differ only in their suits are judged once."""
    found, joker = Counter(), ["X"] * (5 - naturals)
    for ranks in combinations_with_replacement(RANKS, naturals):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == naturals:
            found[strength([rank + "S" for rank in ranks] + joker, wild)] += 4
            ways -= 4
        if ways:
            found[strength([rank + SUITS[i % 4] for i, rank in enumerate(ranks)] + joker, wild)] += ways
    return found


def by_class(found):
    return [sum(count for hand, count in found.items() if hand.kind == kind) for kind in reversed(Class)]


def test_all_hands_without_a_joker():
    assert by_class(census(5)) == [0, 40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540]
    assert len(census(5)) == 7462


@pytest.mark.parametrize(("wild", "full_houses", "threes"), [(False, 3744, 140088), (True, 6552, 137280)])
def test_all_hands_with_a_joker(wild, full_houses, threes):
    expected = [13, 204, 3120, full_houses, 7804, 20532, threes, 123552, 1268088, 1302540]
    assert by_class(census(5) + census(4, wild)) == expected


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("AS AH AD AC X", "QS QH QD QC X"),
        ("AS KS QS JS TS", "5H 4H 3H 2H AH"),
        ("KS KH KD KC 7S", "JS JH JD JC 4S"),
        ("JS JH JD 2C 2S", "8S 8H 8D AC AS"),
        ("AS QS 8S 3S 2S", "AH JH 7H 6H 3H"),
        ("KS KH KD 4C 2S", "QS QH 9D 9C 8S"),
        ("9S 9H 9D AC KD", "KS KH 2D 2C AS"),
        ("2S 3H 4D 5C 6S", "AS 2H 3D 4C 5S"),
        ("9H TD JC QS KS", "9S TH JD QC X"),
        ("AS 9S 5S 2S X", "AH QH JH 9H 8H"),
    ],
)
def test_which_hand_wins(better, worse):
    assert strength(better.split()) > strength(worse.split())


def test_there_is_no_going_round():
    assert strength(["QS", "KH", "AD", "2C", "3S"]).kind == Class.HIGH_CARD


def test_two_pairs_and_the_joker_are_three_of_the_higher():
    hand = strength(["KS", "KH", "9D", "9C", "X"])
    assert (hand.kind, [RANKS[rank] for rank in hand.ranks]) == (Class.THREE, ["K", "9", "9"])
