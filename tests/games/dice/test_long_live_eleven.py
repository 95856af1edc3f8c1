import pytest

from tests.games.dice.aids import Example, usual_turns


@pytest.mark.parametrize(
    "example",
    [
        Example("34 66 46 56", (70, 34, 46), [0], rounds="1"),
        Example("34 66 46 56", (67, 31, 43)),
        Example("11 66", (76, 0), position=[88, 12]),
        Example("66", (35, 47), twelve="pays-12"),
    ],
    ids=str,
)
def test_example(example):
    example.check("long-live-eleven")


def test_the_usual_length_in_turns():
    assert 45 < usual_turns("long-live-eleven", 4) < 65
