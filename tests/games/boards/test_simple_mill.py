from compendium import Match
from tests.games.boards.aids import NINE_POINTS, set_out, winning_moves
from tests.helpers import play
from tests.players.aids import computers_play


def test_simple_mill_is_won_on_any_line_but_a_diagonal():
    assert winning_moves("simple-mill", "d1 d2", "a1 g7", tally=[1, 1]) == ["d3"]
    assert winning_moves("simple-mill", "a1 b2", "d1 g7", tally=[1, 1]) == []
    assert len(set_out("simple-mill", "a4 b4 c5", "d5 d2 g1").legal_moves()) == 6
    assert winning_moves("simple-mill", "a4 b4 c5", "d5 d2 g1") == ["c5-c4"]


def test_simple_mill_on_nine_points_has_diagonals_and_bars_the_centre_once():
    match = Match.new("simple-mill", options=NINE_POINTS)
    assert "centre" in match.why_not("b2", "en")
    assert play(match, "a1, b1, b2, c1, c3").result.winners == (0,)


def test_simple_mill_between_steady_players_is_no_giveaway():
    matches = [computers_play(Match.new("simple-mill"), "steady", seed) for seed in range(4)]
    assert all(len(match.history) > 16 for match in matches)
