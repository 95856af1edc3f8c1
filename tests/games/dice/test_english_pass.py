import pytest

from tests.games.dice.aids import Example
from tests.helpers import played_out


@pytest.mark.parametrize(
    "example",
    [
        Example("124", (51, 49)),
        Example("123 333 222", (51, 49)),
        Example("123 511 / 334 124 / 556 444 664", (46, 43, 61)),
        Example("124 / 124", (49, 51), [1], rounds="1", ante="2", rising_ante="on"),
        Example("56", (51, 49), dice="2"),
        Example("66", (47, 49), dice="2"),
    ],
    ids=str,
)
def test_example(example):
    example.check("english-pass")


def test_a_turn_of_english_pass_is_about_seven_throws():
    matches = [played_out("english-pass", players=4, options={"first": "seat"}, seed=n) for n in range(60)]
    throws, turns = sum(m.game.throws for m in matches), sum(len(m.history) for m in matches)
    assert throws / turns == pytest.approx(7, abs=0.7)
