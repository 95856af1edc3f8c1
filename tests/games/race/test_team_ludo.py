import pytest

from compendium import Match, suggest
from tests.helpers import play


def thrown(dice, field, **options):
    """The seats' horses are separated by commas; the first seat has thrown the first of the dice."""
    position = [row.split() for row in field.split(",")]
    return play(Match.new("team-ludo", 4, options, position=position, dice=dice), "throw")


def test_partners_share_a_square():
    assert play(thrown([3], "27,,30,"), "27-30").view(None).board == {"30": "0 2"}
    assert play(thrown([6], ",,0,"), "yard-0").view(None).board == {"0": "0 2"}
    assert play(thrown([3], "27,30,,"), "27-30").view(None).board == {"30": "0"}


@pytest.mark.parametrize(("pips", "moves"), [(2, ["27-29"]), (3, ["throw"]), (4, ["throw"])])
def test_a_wall_stops_a_rival(pips, moves):
    assert thrown([pips], "27,30,,30").legal_moves() == moves


def test_a_wall_stops_its_owners_and_may_have_to_be_broken():
    match = thrown([4], "28 30,,30,")
    assert match.legal_moves() == ["30-34"]
    assert "wall" in match.why_not("28", "en")


def test_a_wall_on_the_start_keeps_horses_in_but_the_six_throws_again():
    match = thrown([6], ",0,,0")
    assert (match.to_move, match.legal_moves()) == (0, ["throw"])


def test_a_finished_player_sits_out_even_after_a_six():
    match = play(thrown([6, 1, 1, 1], "55 R1,20,30,45", horses="2"), "55-R6")
    assert (match.result, match.to_move) == (None, 1)
    assert play(match, "throw, 20-21, throw, 30-31, throw, 45-46").to_move == 1


def test_partners_win_and_give_up_together():
    assert play(thrown([1], "55 R4,,B1 B2,", horses="2"), "55-R1").result.winners == (0, 2)
    match = thrown([1], "50,,20,")
    match.resign(2)
    assert match.result.winners == (1, 3)


def test_the_computer_shelters_beside_its_partner():
    assert suggest(thrown([2], "20 40,18 17,22,")) == "20-22"
