from compendium.games.dice.one_equals_two.rules import value
from tests.games.dice.aids import THROWS, Example


def test_example():
    Example("426 415 624 336 112 222 124", (6, 5, 6, 6, 2, 0, 0)).check("one-equals-two")


def test_45_of_216_throws_balance():
    assert sum(value(dice) > 0 for dice in THROWS) == 45
