import pytest

from tests.games.dice.aids import Example, thrown


@pytest.mark.parametrize(
    "example",
    [
        Example("11", (54, 47, 49), [0], [[2], [2, 3, 12], [12]]),
        Example("11", (46, 53, 51), [1], [[2], [2, 3, 12], [12]], finisher="pays"),
        Example("45 36", (55, 45), moves="stake 5", variant="banker"),
    ],
    ids=str,
)
def test_example(example):
    example.check("twelve")


def test_twelve_throws_on_until_a_total_repeats():
    match = thrown("twelve", 2, "34 66 12 52")
    assert (match.game.open[0], match.to_move) == (set(range(2, 13)) - {3, 7, 12}, 1)
