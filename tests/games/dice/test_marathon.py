import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("231444512333444551", (23, 0), position=[20, 0]),
        Example("123145", (40, 0), position=[38, 0]),
        Example("23456231", (40, 0), position=[39, 0]),
        Example("151", (42, 41), [0], [40, 41]),
        Example("1 2 2 / 1", (21, 21), position=[20, 20], sprint="first-only", throws_per_turn="1"),
    ],
    ids=str,
)
def test_example(example):
    example.check("marathon")
