import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [Example("552 343 666 111", (5, 3, 24, 4)), Example("552 666 343 123 111 245", (12, 24), [1])],
    ids=str,
)
def test_example(example):
    example.check("pairs-and-triples")
