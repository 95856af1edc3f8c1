import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("6523146 / 124", (9, -1), [0]),
        Example("1235163 / 3322416", (7, -3), [0]),
        Example("116 / 22316", (0, 0)),
        Example("1246161 / 1241111", (9, -1), [0], minus="at-end"),
    ],
    ids=str,
)
def test_example(example):
    example.check("seesaw")
