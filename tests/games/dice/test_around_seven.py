import pytest

from compendium import Match
from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("54", (54, 48, 48), moves="stake 2, over"),
        Example("34 61 55", (10, 70, 70), moves="stake 5, under"),
        Example("66", (0, 74, 76), None, [7, 70, 73], "stake 5, under"),
        Example("12", (0, 53, 0), None, [0, 50, 3], "stake 5, under"),
    ],
    ids=str,
)
def test_example(example):
    example.check("around-seven")


def test_around_seven_refuses_a_stake_that_the_purse_cannot_cover():
    match = Match.new("around-seven", 2, {"first": "seat"}, position=[3, 97])
    assert match.legal_moves() == ["stake 1", "stake 2"]
    assert match.why_not("stake 5") == "You have only 3 tokens."
