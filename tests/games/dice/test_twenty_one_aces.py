import pytest

from tests.games.dice.aids import Example, usual_turns


@pytest.mark.parametrize(
    "example",
    [
        Example("131162", (3, 0)),
        Example("4121", (21, 20), [0], [19, 20]),
        Example("21", (None, None), [0], [3, 17], count="common"),
    ],
    ids=str,
)
def test_example(example):
    example.check("twenty-one-aces")


def test_the_usual_length_in_turns():
    assert 60 < usual_turns("twenty-one-aces", 4) < 80
