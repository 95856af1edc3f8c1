import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("123 566 551 334 444 111", (6, 0, 4)),
        Example("123 566 551 334 444 111 / 444 633 221 / 123 666", (6, 1, 4), [0]),
    ],
    ids=str,
)
def test_example(example):
    example.check("four-leaf-clover")
