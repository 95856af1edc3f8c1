import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("6 / 1 / 4", (-1, 4, 6)),
        Example("63 12 51 44 16 22", (16, 15), [0]),
        Example("6 / 1 / 4", (4, 5, 0), rules="traditional"),
    ],
    ids=str,
)
def test_example(example):
    example.check("sparrow")
