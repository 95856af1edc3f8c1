"""Who comes where: among the losers, and when a match is stopped."""

import pytest

from compendium import Match
from tests.helpers import display_of, play


def thrown(game, players, faces, position=None, **options):
    """Played to its end on these faces."""
    dice = [int(face) for face in faces.replace(" ", "")]
    match = Match.new(game, players, {"first": "seat", **options}, dice=dice, position=position)
    while match.result is None:
        match.play(match.legal_moves()[-1])
    return match


@pytest.mark.parametrize(
    ("game", "options", "faces", "places"),
    [
        ("ten-out-of-ten", {"rounds": "1"}, "666 111 111 666  111 666", (3, 1, 2, 3)),
        ("double-six", {"knockout": "on", "rounds": "1"}, "666 " * 12, (3, 1, 2, 4)),
        ("death-leap", {"ending": "knockout", "rounds": "1"}, "66 " * 15, (4, 1, 3, 2)),
        ("macao", {"rounds": "1"}, "111 666 111 666 666", (2, 4, 1, 3)),
        ("matches", {"matches": "3"}, "333 666 333 666 666", (2, 4, 1, 3)),
    ],
)
def test_who_went_out_later_ranks_higher(game, options, faces, places):
    assert thrown(game, 4, faces, **options).result.places == places


def test_each_game_brings_a_point_for_every_rival_outlasted_and_the_lead_moves_on():
    # Seat 0 opens and goes out, then seat 2; seat 1 opens and goes out with seat 2; seat 2 opens and wins.
    match = thrown("ten-out-of-ten", 3, "666 111 111 111 666   666 666 111   111 666 666", rounds="3")
    assert (match.result.scores, match.result.places) == ((2, 2, 3), (2, 2, 1))


def test_the_player_after_the_loser_opens_the_next_game():
    assert thrown("double-six", 3, "666 " * 12).result.scores == (2, 2, 2)


@pytest.mark.parametrize(
    ("position", "options", "faces", "why"),
    [
        ([0, 17, 0], {}, "611 654 221", "The pool ran out, and whoever took no token wins: Player 1."),
        ([2, 9, 10], {}, "611 654 221", "Player 1 is the first to be rid of every token."),
        ([2, 19], {"play-on": "on"}, "611 221", "Only Player 2 still has tokens, and so loses."),
    ],
)
def test_421_says_why_it_ended(position, options, faces, why):
    match = thrown("four-two-one", len(position), faces, position, **options)
    assert match.words("en").say(display_of(match).result_sheet().rows[0].cells[0].text) == why


def test_black_riders_losers_rank_by_the_strokes_left_and_those_without_any_come_last():
    assert thrown("black-rider", 4, "66 11 11", position=[1, 3, 2, 0]).result.places == (1, 3, 2, 4)


def test_the_losers_of_a_race_to_a_score_rank_by_their_scores():
    assert thrown("hundred-percent", 3, "56", position=[95, 20, 60]).result.places == (1, 3, 2)


def test_giving_up_takes_the_partner_along_even_when_ahead():
    match = Match.new("whist", 4, seed=1, position={"scores": [7, 2, 7, 2], "deal": 4})
    match.resign(0)
    assert (match.result.winners, match.result.places) == ((1, 3), (3, 1, 3, 1))


def test_a_patience_that_only_one_has_played_decides_nothing():
    match = Match.new("alliance", 2, seed=1)
    while match.to_move == 0:
        match.play(match.legal_moves()[0])
    match.end_early()
    assert (match.result.outcome, match.result.scores) == ("drawn", (0, 0))
    assert [remark.key for remark in match.game.remarks] == ["void.round"]


def test_folding_does_not_win_a_hand_that_is_broken_off():
    match = play(Match.new("poker", 3, seed=1), "bet 5, fold")
    match.end_early()
    assert (match.result.outcome, match.result.scores) == ("drawn", (50, 50, 50))


def test_the_fewest_matches_lead_where_the_last_holder_loses():
    match = Match.new("matches", 2, {"last-holder": "loses"}, position=[2, 9])
    match.end_early()
    assert match.result.winners == (0,)
