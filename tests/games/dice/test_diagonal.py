from compendium import suggest
from tests.games.dice.aids import STAND, scores, table


def test_values():
    values = {"356": 8, "555": 15, "124": 0}
    assert {hand: scores(table("diagonal", hand, STAND))[0] for hand in values} == values


def test_the_leader_sets_no_limit_in_diagonal():
    match = table("diagonal", "124 522 34 5", "throw, stop, throw, keep 5, keep 5 3")
    assert match.result.scores == (0, 13)


def test_the_computer_sees_the_obvious():
    assert suggest(table("diagonal", "552", "throw"), "steady") == "keep 5 5"
