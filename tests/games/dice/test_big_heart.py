import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("4 / 4 / 4 / 4", (1, 1, 1)),
        Example("2", (2, 2, 6), [2], [[2, 3], [1, 2], [1, 3, 4, 5, 6]]),
        Example("6 / 6", (6, 6, 0), [0, 1], [[1, 2, 3, 4, 5]] * 2 + [[]], ending="last-loses"),
    ],
    ids=str,
)
def test_example(example):
    example.check("big-heart")
