import pytest

from tests.games.dice.aids import Example, thrown


@pytest.mark.parametrize(
    "example",
    [
        Example("11", (75, 38, 37), [0], {"open": [[2], [2, 3, 4], [2, 3]], "strokes": [3, 1, 1]}),
        Example("11", (57, 47, 48, 48), [0], {"open": [[2]] * 4, "strokes": [1] * 4}),
        Example("11", (100, 0), [0], {"open": [[2], [2, 3]], "strokes": [7, 1]}),
        Example(
            "11", (62, 38), [0], {"open": [[2], [2, 3]], "strokes": [1, 1]}, open_numbers="finisher-collects"
        ),
    ],
    ids=str,
)
def test_example(example):
    example.check("sun")


def test_sun_turns():
    match = thrown("sun", 2, "34 / 55 / 61 26 25 44")
    assert (match.to_move, match.game.strokes) == (1, [3, 0])
