import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [Example("534 / 453 / 611 / 126 / 644", (1, 1, 1, 0, 0)), Example("235", (10, 9), [0], [9, 9])],
    ids=str,
)
def test_example(example):
    example.check("division")
