from collections import Counter

import pytest

from compendium.games.dice.heads_or_tails.rules import turned, value
from compendium.games.dice.rules.throws import subsets
from tests.games.dice.aids import THROWS, scores, table


@pytest.mark.parametrize(
    ("dice", "flip", "points"),
    [("321", "3 2 1", 15), ("321", "2 1", 14), ("111", "1 1", 13), ("321", "none", 0)],
)
def test_turning_dice_over(dice, flip, points):
    assert scores(table("heads-or-tails", dice, f"throw, flip {flip}")) == (points, 0)


def test_what_turning_can_reach():
    best = Counter(max(value(turned(dice, places)) for places in subsets(3)) for dice in THROWS)
    assert best == {15: 80, 14: 72, 13: 56, 0: 8}
    assert table("heads-or-tails", "343", "throw").to_move == 1
