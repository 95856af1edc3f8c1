import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [Example("35 / 55 / 33 / 16", (6, 8, 4, 0)), Example("31 52 33 46 12 24", (6, 4), [0])],
    ids=str,
)
def test_example(example):
    example.check("twigs")
