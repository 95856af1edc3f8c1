import pytest

from compendium import Match, suggest
from tests.games.dice.aids import Example, thrown
from tests.helpers import play


@pytest.mark.parametrize(
    "example",
    [
        Example(
            "662 / 4433 / 651 / 556", (62, 50, 48, 40), moves="throw, stop, throw, stop, throw, stop, throw"
        ),
        Example("663 / 555 / 64", (53, 52, 45), moves="throw, throw, stop"),
        Example("664 / 566", (50, 50), [0, 1], moves="throw, throw", rounds="1"),
    ],
    ids=str,
)
def test_example(example):
    example.check("fifteen")


def test_the_computer_goes_by_the_odds():
    assert suggest(thrown("fifteen", 2, "662", moves="throw"), "steady") == "stop"
    assert suggest(thrown("fifteen", 2, "663 / 64", moves="throw"), "steady") == "throw"


@pytest.mark.parametrize(("rivals_lead", "move"), [(3, "throw"), (0, "stop")])
def test_fifteens_last_round_is_played_for_the_match(rivals_lead, move):
    # Seat 0 stands on 12, and seat 1 has 13. Stopping moves one token, which does not make up three.
    options = {"first": "seat", "rounds": "1"}
    match = Match.new("fifteen", 2, options=options, position=[50 + rivals_lead, 50], dice=[6, 6, 6, 3, 4])
    assert suggest(play(match, "throw, stop, throw"), "sharp") == move
