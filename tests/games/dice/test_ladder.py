import pytest

from tests.games.dice.aids import Example, usual_turns


@pytest.mark.parametrize(
    "example",
    [Example("132", (2, 0)), Example("656", (7, 0), position=[5, 0]), Example("21", (12, 11), [0], [10, 11])],
    ids=str,
)
def test_example(example):
    example.check("ladder")


def test_the_usual_length_in_turns():
    assert 55 < usual_turns("ladder", 4) < 80
