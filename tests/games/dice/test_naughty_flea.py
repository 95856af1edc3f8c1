import pytest

from tests.games.dice.aids import flicked


@pytest.mark.parametrize(
    ("before", "flick", "after"),
    [
        (16, (5, 3, 4, 4), 10),
        (16, (5, 3, 4, 5), 21),
        (4, (5, 3, 4, 6), 0),
        (10, (1, 3, 4, 6), 10),
        (46, (5, 3, 4, 4), 50),
    ],
)
def test_a_fleas_hop(before, flick, after):
    match = flicked("naughty-flea", 2, [flick], [before, 0])
    assert match.view(None).scores == (after, 0)
    assert (match.result and match.result.winners) == ((0,) if after >= 50 else None)
