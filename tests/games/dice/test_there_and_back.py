import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("2 5 2", (1, 0)),
        Example("1 2 3 / 4 4 4 / 4 5 6", (6, 1), [0]),
        Example("6", (6, 0), [0], [[1, 2, 3, 4, 5], []]),
        Example("3 6 3", (6, 0), [0], [[1, 2, 3, 4, 5], []]),
        Example("2 / 5", (1, 1), throws_per_turn="1"),
    ],
    ids=str,
)
def test_example(example):
    example.check("there-and-back")
