import pytest

from compendium import suggest
from tests.games.dice.aids import Example, thrown


@pytest.mark.parametrize(
    "example",
    [
        Example("334 / 333 / 122 / 666", (48, 50, 52)),
        Example("334 / 333 / 122 / 666 / 666", (48, 50, 50)),
        Example("111 / 555", (52, 48)),
        Example("111 / 555 / 666", (50, 50)),
        Example("666", (85, 15), [1], [90, 10], rounds="1", penalty="5"),
        Example(
            "62 / 44 / 65",
            (51, 51, 48),
            [0, 1],
            moves="throw, stop, throw, stop, throw",
            style="one-die",
            rounds="1",
        ),
        Example("66 / 55", (48, 48), [0, 1], moves="throw, throw", style="one-die", rounds="1"),
    ],
    ids=str,
)
def test_example(example):
    example.check("macao")


def test_macao_with_one_die_is_thrown_on_only_when_it_would_lose():
    def advised(faces):
        return suggest(thrown("macao", 2, faces, moves="throw, stop, throw", style="one-die"))

    assert (advised("62 / 61"), advised("51 / 61")) == ("throw", "stop")
