import pytest

from tests.games.dice.aids import STAND, scores, table
from tests.helpers import play


@pytest.mark.parametrize(
    ("dice", "more", "points"),
    [
        ("643 554", "", (67, 0)),
        ("116 222", "", (0, 300)),
        ("666 111", "", (0, 300)),
        ("652 643 111 542", ", throw, throw", (67, 0)),
        ("652 643 153 144 222 333", ", throw" * 4, (0, 67)),
    ],
)
def test_only_the_best_zanzi_hand_scores(dice, more, points):
    match = table("zanzi", dice, f"{STAND}, throw{more}")
    assert (scores(match), match.to_move) == (points, 1)


def test_zanzi_options():
    assert table("zanzi", "111 234", f"{STAND}, throw", position=[200, 0], target=500).result.winners == (0,)
    match = table("zanzi", "234 234 111 111", "throw, throw, stop, throw", followers="at-least")
    assert match.why_not("stop", "en") == "You cannot stop yet."
    assert {"stop", "throw"} <= set(play(match, "throw").legal_moves())
