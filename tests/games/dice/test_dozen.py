import pytest

from tests.games.dice.aids import Example


@pytest.mark.parametrize(
    "example",
    [
        Example("631", (52, 48), moves="stake 2"),
        Example("631 / 126", (58, 42), [0], moves="stake 2, stake 3", rounds="1"),
        Example("666 " * 8, (50,) * 4, [0, 1, 2, 3], moves=",".join(["stake 1"] * 24), rounds="2"),
        Example("551", (46, 54), moves="stake 2", bank_wins_from="12"),
        Example("666 / 666", (49, 0, 51), None, [50, 0, 50], "stake 1, stake 2"),
    ],
    ids=str,
)
def test_example(example):
    example.check("dozen")
