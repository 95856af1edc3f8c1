import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [Example("652431266 / 116126215", (17, -9), [0]), Example("116116116 / 116116115", (-12, -11), [1])],
    ids=str,
)
def test_example(example):
    example.check("more-or-less")
