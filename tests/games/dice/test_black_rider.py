import pytest

from tests.games.dice.aids import Example, played_to_the_end, thrown


@pytest.mark.parametrize(
    "example",
    [Example("56 65", (None,) * 3, [1], [6, 1, 0]), Example("", (None,) * 2, [0], [10, 0])],
    ids=str,
)
def test_example(example):
    example.check("black-rider")


def test_black_rider_strokes():
    assert thrown("black-rider", 3, "12 21 66").game.points == [1, 1, 0]
    assert thrown("black-rider", 3, "56 65", [6, 5, 0]).game.points == [5, 4, 0]


def test_black_riders_losers_rank_by_the_strokes_left_and_those_without_any_come_last():
    assert played_to_the_end("black-rider", 4, "66 11 11", position=[1, 3, 2, 0]).result.places == (
        1,
        3,
        2,
        4,
    )
