"""The review, as programs have it."""

from random import Random

import pytest

from compendium import Match, hint, review, suggest
from compendium.engine.script import dealt
from compendium.players.review import Decision
from compendium.search.trials import try_against
from tests.helpers import play, played_out
from tests.players.aids import computers_play

ALONE = {"first": "seat"}


def test_a_win_in_one_that_was_missed_and_one_that_was_allowed_are_remarked_on():
    back_ranks = "r5k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1"
    match = play(Match.new("chess", position={"fen": back_ranks}), "d1d4, h7h6")
    allowed, missed = sorted(review(match), key=lambda remark: remark.index)
    assert (missed.index, missed.seat, missed.played, missed.better) == (1, 1, "h7h6", "a8a1")
    assert (allowed.index, allowed.seat, allowed.played) == (0, 0, "d1d4")
    assert missed.reason("cs") != missed.reason("en")
    with pytest.raises(ValueError, match="unknown language"):
        missed.reason("xx")


def test_the_costliest_remark_comes_first():
    # A large straight (20) is struck out as 0 in the sixes, and then five sixes (30 and more) in the ones.
    dice = [2, 3, 4, 5, 1, 6, 6, 6, 6, 6]
    match = play(Match.new("yams", 1, ALONE, dice=dice), "throw, score twos, throw, score large-straight")
    assert [(remark.index, remark.played) for remark in review(match)] == [
        (3, "score large-straight"),
        (1, "score twos"),
    ]


def test_there_is_nothing_to_say_of_luck_of_the_best_play_or_of_giving_up():
    best = computers_play(Match.new("yams", 1, seed=2), "sharp")
    given_up = Match.new("chess")
    given_up.resign(0)
    for match in (played_out("goose", 30, seed=1), best, given_up, Match.new("skat", real_cards=True)):
        assert review(match) == []
    with pytest.raises(ValueError, match="Match"):
        review("skat")


def test_a_move_is_judged_by_what_its_player_had_seen():
    hands = [
        "2C 3C 4C 7D 7H 7S 9S TS JS KD",
        "AC 5D 6H 8C 9D TH QC QH KS 3S",
        "AD 5H 6S 8D 9C TD QD QS KH 3H",
    ]
    reviews = []
    for rivals in hands[1:]:
        match = play(Match.new("gin-rummy", packs=[dealt(hands[0], rivals, then="5S 2H")]), "take, 7H")
        reviews.append([(each.index, each.better, each.reason("en")) for each in review(match, seed=3)])
    assert reviews[0] == reviews[1]
    assert 1 in [index for index, *_ in reviews[0]]


def test_noise_is_never_called_a_mistake():
    """Both moves have the same chances, as the deal is alike in hearts and diamonds."""
    position = {"hands": [["8H", "8D", "KS"], ["9C", "TC", "JS"]], "pile": ["8C"]}
    for seed in range(6):
        match = Match.new("prsi", 2, position=position, seed=seed)
        for move in ("8H", "8D"):
            decision = Decision.about(match, move)
            assert decision.fault(decision.glance()) is None


def test_a_gap_within_the_noise_keeps_the_usual_move_and_is_told_as_noise():
    rng = Random(1)
    tried = try_against("usual", ["other"], lambda moves: [rng.gauss(0, 1) for _ in moves], 24, caution=3)
    assert tried.best == "usual"
    assert 0.2 < max(tried.errors.values()) < 0.7


def test_the_hint_is_sharps_move_and_says_when_another_is_as_good():
    match = play(Match.new("one-to-sixteen", 2, ALONE, dice=[1, 2, 4]), "throw")
    move, reason = hint(match, "en")
    assert move == suggest(match, "sharp") == "cross 7"
    assert reason.endswith("Other moves are about as good.")
    certain = play(Match.new("yams", 1, ALONE, dice=[6] * 5), "throw")
    assert "as good" not in hint(certain, "en")[1]


def test_in_a_ramsch_points_taken_without_need_cost_at_least_their_number():
    hands = (
        "KD JC JS AC TC KC AS TS KS AH",
        "TD QD JH JD QC QS TH KH QH 9H",
        "AD 9D 8D 7D 7C 8C 7S 8S 7H 8H",
    )
    match = Match.new("skat", packs=[dealt(*hands)])
    play(match, "pass, pass, pass, KD, TD")
    compared = Decision.about(match, "AD").question.comparison("9D", "AD")
    assert compared.lead("9D", "AD") >= 4 + 10 + 11
