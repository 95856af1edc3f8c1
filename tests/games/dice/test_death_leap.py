import pytest

from compendium import Match, suggest
from tests.games.dice.aids import Example
from tests.helpers import play


@pytest.mark.parametrize(
    "example",
    [
        Example("65 66 31 3 1", (None,) * 3, [0, 2], moves="limit 30" + ", throw 2" * 3 + ", throw 1" * 2),
        Example("66 66 33 56", (None,) * 2, [0], moves="limit 40" + ", throw 2" * 4),
        Example("66 66 33", (None,) * 2, [1], moves="limit 30" + ", throw 2" * 3, exact="loses"),
        Example(
            "66 66 66", (None,) * 3, moves="limit 30" + ", throw 2" * 3 + ", limit 31", ending="knockout"
        ),
    ],
    ids=str,
)
def test_example(example):
    example.check("death-leap")


def test_the_computer_goes_by_the_odds():
    match = Match.new("death-leap", options={"first": "seat"}, dice=[6] * 4)
    assert suggest(play(match, "limit 30, throw 2, throw 2"), "steady") == "throw 1"
