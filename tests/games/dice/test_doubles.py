import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("55 / 11 / 65", (10, 2, 0)),
        Example("66 33 12 33 45 11 26 35 14 62", (12, 14), [1], rounds="5"),
    ],
    ids=str,
)
def test_example(example):
    example.check("doubles")
