import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("651 / 444 / 236", (4, 4, 5)),
        Example("651 / 444 / 236", (2, 2, 3), tokens="3"),
        Example("555 / 663 / 123", (0, 0, 4), [0, 1], [1, 1, 4]),
    ],
    ids=str,
)
def test_example(example):
    example.check("justice")
