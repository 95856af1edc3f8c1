import pytest

from compendium import Match
from tests.games.tricks.deals import called, counts, scores_after_the_deal
from tests.helpers import play

GREAT = ("AS KS QS JS TS AH KH QH AD AC 8D 7C", "9S 8S JH TH 9H KD QD JD KC QC 9C 8C")


def test_a_repique():
    assert counts(called("piquet", GREAT, "done, done")) == [97, 0]


def test_the_lead_makes_a_pique():
    # Point 5, a sequence of five and three sets of three: 29.
    hands = ("AS KS QS JS TS AH KH QD AD KC QC 7H", "9S 8S JH TH 8H JD 9D 7D TC 9C 7C AC")
    match = called("piquet", hands, "done, done")
    assert counts(match) == [29, 0]
    assert counts(play(match, "AS")) == [60, 0]


def test_an_exact_tie_scores_for_nobody():
    hands = ("KS QS JS TS 7S 9D 8D 7D AC 9C 7C AD", "KH QH JH TH 7H 9S 8S AS QC TC 8C KD")
    assert counts(called("piquet", hands, "done, done")) == [0, 0]


def test_carte_blanche_comes_before_the_exchange_and_stops_a_repique():
    match = called("piquet", (GREAT[0], "9S 8S 7S TH 9H 8H 7H TD 9D 7D TC 9C"))
    assert counts(match) == [0, 10]
    assert counts(play(match, "done, done")) == [37, 10]


def test_the_dealer_may_exchange_what_is_left():
    match = called("piquet", GREAT, "7C, 8D, AC, AD, QH")
    assert match.to_move == 1
    assert play(match, "9S, 8S, 9H").game.playing


@pytest.mark.parametrize(("capot", "score"), [("40", 40), ("221", 221)])
def test_every_trick(capot, score):
    hands = ("AS KS QS JS TS 9S 8S 7S AH KH QH JH", "KD QD JD TD 9D 8D KC QC JC TC 9C 8C")
    # Point 8, sequences 18 + 4, the repique; twelve leads and the last trick.
    assert scores_after_the_deal(called("piquet", hands, "done, done", capot=capot)) == (
        30 + 60 + 13 + score,
        0,
    )


@pytest.mark.parametrize(
    ("game", "tricks", "bonuses"),
    [
        ("piquet", [6, 6], [0, 0]),
        ("piquet", [7, 5], [10, 0]),
        ("piquet-three", [5, 3, 2], [10, 0, 0]),
        ("piquet-three", [4, 4, 2], [0, 0, 0]),
        ("piquet-three", [6, 4, 0], [20, 20, 0]),
        ("piquet-three", [10, 0, 0], [40, 0, 0]),
        ("piquet-four", [5, 3], [10, 0]),
    ],
)
def test_the_cards(game, tricks, bonuses):
    rules = Match.new(game, seed=1).game
    assert [rules.for_the_cards(n, tricks[:i] + tricks[i + 1 :])[0] for i, n in enumerate(tricks)] == bonuses
