import pytest

from compendium import Match
from tests.games.dice.aids import Example, usual_turns


@pytest.mark.parametrize(
    "example",
    [
        Example("126", (7, 11, 10, 11)),
        Example("126", (0, 1, 4), position=[2, 0, 4]),
        Example("216", (0, 0, 4), [2], [1, 0, 4]),
        Example("666", (0, 3), [0], matches="3", last_holder="loses"),
    ],
    ids=str,
)
def test_example(example):
    example.check("matches")


def test_the_usual_length_in_turns():
    assert 60 < usual_turns("matches", 4) < 80


def test_the_fewest_matches_lead_where_the_last_holder_loses():
    match = Match.new("matches", 2, {"last-holder": "loses"}, position=[2, 9])
    match.end_early()
    assert match.result.winners == (0,)
