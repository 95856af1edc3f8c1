from collections import Counter
from itertools import product

import pytest

from compendium import Match
from tests.games.dice.aids import STAND, scores, table


def test_how_often_each_poker_hand_comes():
    game = Match.new("poker-dice", 2).game
    counts = Counter(map(game.value, product(range(1, 7), repeat=5)))
    assert [counts[kind] for kind in range(8)] == [480, 3600, 1800, 1200, 240, 300, 150, 6]


@pytest.mark.parametrize(
    "dice", ["44631 44621", "66112 55446", "11234 13456", "23456 12345", "33311 22266", "22261 22241"]
)
def test_the_first_poker_hand_is_better(dice):
    # The next round's ante has been paid too.
    assert scores(table("poker-dice", dice, "throw, throw")) == (50, 46)


def test_odd_tokens_stay_in_the_pot():
    match = table("poker-dice", "44631 44532 12346 11122 23456 66654", ", ".join(["throw"] * 6), 3, ante=1)
    assert [tokens + 1 for tokens in scores(match)] == [49, 53, 48]


def test_poker_with_rethrows():
    match = table("poker-dice", "66123 666 23456", f"throw, keep 6 6, stop, {STAND}", throws=3)
    assert scores(match) == (50, 46)
