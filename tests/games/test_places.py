"""Who comes where when a match is stopped."""

from compendium import Match
from tests.helpers import play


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
