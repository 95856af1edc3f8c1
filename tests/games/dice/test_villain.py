import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("6651 / 23232 / 1", (17, 12, 0), [0]),
        Example("44441 / 22246", (16, 16), [0, 1]),
        Example("6651 / 23232", (0, 12), [1], villain_takes_all="on"),
    ],
    ids=str,
)
def test_example(example):
    example.check("villain")
