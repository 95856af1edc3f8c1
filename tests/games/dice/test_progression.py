import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("226 444 / 414 246 / 666 612", (30, 10), [0]),
        Example("226 444 / 414 246 / 666 612 / 246", (32, 10), laps="3"),
    ],
    ids=str,
)
def test_example(example):
    example.check("progression")
