import pytest

from compendium.engine.script import dealt
from tests.games.tricks.deals import belote_scores, suit_each


def test_for_three_a_failed_takers_points_go_to_the_best():
    assert belote_scores(50, 60, 30) == ([0, 110, 30], 0)
    assert belote_scores(61, 60, 19) == ([61, 60, 19], 0)
    assert belote_scores(31, 55, 55) == ([0, 70, 70], 0)
    assert belote_scores(60, 60, 20) == ([0, 60, 20], 60)


@pytest.mark.parametrize(("calls", "lying"), [("take", "7D"), ("pass, pass, clubs", "JD")])
def test_for_two_the_seven_swaps_only_for_a_trump(calls, lying):
    match = suit_each("belote-two-three", calls, dealt("7D 7C AS KS QS JS", "AH KH QH JH TH 9H", then="JD"))
    assert (match.view(None).piles["turn-up"], len(match.view(0).hand)) == ((lying,), 9)
