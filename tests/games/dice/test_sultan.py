import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("3 6 4 2 6", (49, 48, 53), moves="order 4"),
        Example("6 6", (44, 56), moves="order 6"),
        Example("6 5", (0, 52), position=[2, 50], moves="order 5"),
        Example("6 3 3", (47, 53), order="thrown"),
        Example("6" + " 2" * 10, (60, 40), [0], moves="order 1", rounds="10"),
    ],
    ids=str,
)
def test_example(example):
    example.check("sultan")
