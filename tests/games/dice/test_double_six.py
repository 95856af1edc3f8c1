import pytest

from tests.games.dice.aids import Example, played_to_the_end


@pytest.mark.parametrize(
    "example",
    [
        Example("666 666 666 551 111", (None,) * 3, [0, 2]),
        Example("666 666 666 444 / 666 666 666 444", (None,) * 3, [1], knockout="on"),
    ],
    ids=str,
)
def test_example(example):
    example.check("double-six")


def test_the_player_after_the_loser_opens_the_next_game():
    assert played_to_the_end("double-six", 3, "666 " * 12).result.scores == (2, 2, 2)
