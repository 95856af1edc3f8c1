import pytest

from tests.games.dice.aids import STAND, scores, table


def test_values():
    values = {"645": 6, "345": 5, "423": 4, "123": 3, "666": 0, "561": 0}
    assert {hand: scores(table("sequence", hand, STAND))[0] for hand in values} == values


@pytest.mark.parametrize(
    ("dice", "moves", "winners"),
    [
        ("345 111 111 645", f"{STAND}, throw, throw, throw", (1,)),
        ("234 111 234", f"{STAND}, throw, throw, stop", (0,)),
        ("234 432", f"{STAND}, {STAND}", (0, 1)),
        ("666 561 666 123", ", ".join([STAND] * 4), (1,)),
    ],
)
def test_sequences(dice, moves, winners):
    assert table("sequence", dice, moves).result.winners == winners
