import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [Example("666 111", (39, 36)), Example("661 554 444", (45, 43, 62)), Example("444 551", (50, 39))],
    ids=str,
)
def test_example(example):
    example.check("thirteen")
