import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("256 444 135", (8, 12, 0)),
        Example("256", (5, 0), count="odd"),
        Example("621", (104, 98), [0], [96, 98]),
        Example("621", (50, 0), [0], [42, 0], target="50"),
    ],
    ids=str,
)
def test_example(example):
    example.check("evens")
