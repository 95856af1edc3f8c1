import pytest

from compendium.games.dice.die_to_the_wall.player import wall_hits
from tests.games.dice.aids import SEAT, flicked
from tests.screen import Screen


@pytest.mark.parametrize(
    ("flicks", "own", "scores", "begins"),
    [
        ([(7, 4, 4, 2), (8, 3, 4, 6), (6, 3, 3, 5)], "off", (11, 0, 0), 0),
        ([(6, 3, 4, 3), (8, 1, 1, 4)], "off", (4, 3), 0),
        ([(6, 6, 6, 3), (9, 3, 4, 4)], "off", (0, 0), 0),
        ([(5, 3, 4, 3), (7, 3, 4, 4)], "on", (0, 7), 1),
    ],
)
def test_a_round_of_die_to_the_wall(flicks, own, scores, begins):
    match = flicked("die-to-the-wall", len(scores), flicks, **{"own-die": own})
    assert (match.view(None).scores, match.to_move) == (scores, begins)


def test_a_steady_hand_has_buttons():
    screen = Screen()
    match = screen.sit_down("die-to-the-wall", [True, True], options={**SEAT, "steady-hand": "on"})
    assert not screen.has("swipe")
    screen.use("move:flick 10")
    assert match.history == ["flick 10"]


def test_the_odds_of_each_strength():
    assert [wall_hits(strength) for strength in range(1, 11)] == [0, 0, 0, 0, 0, 1, 6, 21, 30, 36]
