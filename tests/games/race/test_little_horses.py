import pytest

from compendium import Match
from tests.helpers import play


def thrown(dice, *horses, **options):
    position = [row.split() for row in horses]
    return play(Match.new("little-horses", len(horses), options, position=position, dice=dice), "throw")


def test_a_horse_leaps_an_empty_quarter_and_captures_beyond_it():
    assert play(thrown([3], "11", "28"), "11-28").view(None).board == {"28": "0"}


def test_the_second_leap_leads_to_the_gate():
    assert thrown([3], "40", "").legal_moves() == ["40-R2"]


def test_three_players_leap_one_quarter():
    match = play(thrown([1, 1, 4], "5", "20", "39"), "5-6, throw, 20-21, throw")
    assert match.legal_moves() == ["39-1"]


@pytest.mark.parametrize(
    ("players", "board", "squares"),
    [
        (2, "french", [*range(13), *range(27, 41), 55]),
        (3, "french", [*range(41), 55]),
        (2, "czech", [*range(9), *range(19, 29), 39]),
        (3, "czech", [*range(29), 39]),
    ],
)
def test_the_track(players, board, squares):
    assert Match.new("little-horses", players, {"board": board}).game.cross.track(0) == [*map(str, squares)]


def test_no_horse_stands_in_an_empty_quarter():
    with pytest.raises(ValueError):
        Match.new("little-horses", 2, position=[[20], []])
