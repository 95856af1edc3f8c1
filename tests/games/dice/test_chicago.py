from compendium import suggest
from tests.games.dice.aids import STAND, scores, table
from tests.helpers import play


def test_values():
    values = {"111": 300, "116": 260, "666": 180, "222": 6, "123": 105, "226": 64}
    assert {hand: scores(table("chicago", hand, STAND))[0] for hand in values} == values


def test_the_leader_limits_the_throws_in_chicago():
    match = table("chicago", "142 63 222 136", "throw, keep 1, stop, throw, throw")
    assert (match.result.scores, match.result.winners) == ((163, 163), (0, 1))


def test_a_series_moves_the_lead_and_counts_marks():
    match = table("chicago", "111 222 116 222 123 123", f"{STAND}, throw", rounds=3)
    assert match.to_move == 1
    assert play(match, f"{STAND}, throw, {STAND}, throw").result.scores == (2, 2)


def test_the_computer_sees_the_obvious():
    assert suggest(table("chicago", "116", "throw"), "steady") == "stop"
