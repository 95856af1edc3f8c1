import pytest

from compendium import suggest
from tests.games.boards.aids import moves_of, set_out, winning_moves


def test_lightning_mill_is_won_along_a_side_and_never_across_a_link():
    stones = "b2 d2 f4", "c3 d3 d6"
    assert moves_of(set_out("lightning-mill", *stones)) == "b2-b4 d2-f2 f4-e4 f4-f2 f4-f6"
    assert winning_moves("lightning-mill", *stones) == ["f4-f2"]
    assert winning_moves("lightning-mill", "d2 d3", "b2 f6", tally=[1, 1]) == []


@pytest.mark.parametrize("level", ["gentle", "steady"])
def test_the_computer_never_overlooks_a_win(level):
    match = set_out("lightning-mill", "b2 d2 f4", "c3 d3 d6")
    assert {suggest(match, level, seed) for seed in range(8)} == {"f4-f2"}
