import pytest

from tests.games.dice.aids import Example, played_to_the_end


@pytest.mark.parametrize(
    "example",
    [
        Example("66 / 56 / 11 / 33", (36, 11, 1, 9)),
        Example("44", (100, 99), [0], [84, 99]),
        Example("66 / 11", (24, 4), doubles="doubled"),
    ],
    ids=str,
)
def test_example(example):
    example.check("hundred-percent")


def test_the_losers_of_a_race_to_a_score_rank_by_their_scores():
    assert played_to_the_end("hundred-percent", 3, "56", position=[95, 20, 60]).result.places == (1, 3, 2)
