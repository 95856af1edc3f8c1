"""Choices that the score of the match turns round."""

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.skat.player import SkatStyle
from compendium.record import LEVELS
from tests.games.dice.aids import table
from tests.helpers import play
from tests.players.aids import THINKING


def skat_announced(scores):
    """In the only deal, seat 0 plays hearts from the hand with two, which is worth 40."""
    hands = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"
    match = Match.new("skat", options={"deals": "1"}, position={"scores": scores}, packs=[dealt(*hands)])
    return play(match, "bid 18, hold, pass, pass, hand, hearts, play")


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "doubles"), [([50, 0, 0], True), ([0, 50, 0], False)])
def test_skats_last_kontra_is_for_whoever_is_behind(level, scores, doubles):
    assert (suggest(skat_announced(scores), level) == "kontra") == doubles


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("behind", "move"), [(130, "re"), (50, "pass")])
def test_skats_last_re_is_for_a_declarer_whom_80_would_leave_behind(level, behind, move):
    assert suggest(play(skat_announced([0, behind, 0]), "kontra"), level) == move


@pytest.mark.parametrize(("points", "stops"), [([1, 0], False), ([0, 1], True)])
@pytest.mark.parametrize(
    ("game", "tied_round", "moves", "options"),
    [
        ("diagonal", "553 553", "throw, stop, throw", {"rounds": 3}),
        ("twenty-one", "444 444 44 44", "throw, throw, throw, throw, stop", {"rounds": 3}),
        ("poker-dice", "66665 66665", "throw, stop, throw", {"rounds": 5, "throws": 3}),
        ("macao", "62 62", "throw, throw, stop, throw, throw", {"rounds": 1, "style": "one-die"}),
    ],
)
def test_a_tie_in_the_last_round_is_good_only_for_the_leader(game, tied_round, moves, options, points, stops):
    rounds, points = options["rounds"], [20 + each for each in points]
    match = table(game, tied_round * rounds, ", stop, ".join([moves] * rounds), position=points, **options)
    assert (match.to_move, suggest(match, "sharp") == "stop") == (1, stops)


def test_thousands_last_number_does_not_go_over_where_that_loses():
    match = table(
        "thousand", "111 111 111 111 116", ", ".join(["throw"] * 5), position=[178, 0], over="loses"
    )
    assert suggest(match, "sharp") == "write 161"


def test_thousands_second_number_takes_no_risk_when_the_rival_must_go_over():
    """The rival ends at 1002 or more. From 136, only 611 can lead over 1000, though it aims best."""
    match = table("thousand", "111 111 116", "throw, throw, throw", position=[25, 780], over="loses")
    assert suggest(match, "sharp") in ("write 116", "write 161")


@pytest.mark.parametrize(("games", "move"), [(3, "throw 2"), (5, "throw 1")])
def test_in_the_last_leap_one_who_is_behind_risks_a_fall_to_trip_the_leader(games, move):
    """With 8 to go, two dice leave the next player to fall 46 times in 100, and one die 28."""
    moves = [f"limit 30{', throw 2' * throws}" for throws in (3, 5, 3)]
    match = table("death-leap", "666666 3333333366 444433", ", ".join(moves), players=3, rounds=games)
    assert (match.to_move, suggest(match, "sharp")) == (2, move)


@pytest.mark.parametrize(("stakes", "move"), [("211115", "draw"), ("141311", "stand")])
def test_baccarats_last_banker_draws_to_six_if_only_a_win_will_do(stakes, move):
    """The banker is 4 behind, or 8 ahead, and one who stands has six or more."""
    coups = dealt("KS QS KH QH KD QD KC QC JH JD 3H 4H", "9S TS 9H TH 9D TD 9C TC 8S JS 2C 4C")
    match = Match.new("baccarat", 2, {"coups": "6"}, packs=[coups])
    assert suggest(play(match, ", ".join(f"stake {stake}" for stake in stakes) + ", stand")) == move


@pytest.mark.parametrize(("behind", "move"), [(10, "multiply"), (30, "add")])
def test_banks_last_deal_is_played_for_what_is_needed(behind, move):
    """5 × 2 and a die make 11 to 16; (5 + 2) times a die make 7 to 42."""
    scores_44 = "throw, add, throw, multiply, throw, divide, throw"
    reaches_5 = "throw, divide, throw, subtract, throw"
    match = table("bank", "35614 6112", f"{scores_44}, {reaches_5}", position=[44 - behind, 0], rounds=1)
    assert suggest(match, "sharp") == move


@pytest.mark.parametrize(
    ("stakes", "move"), [("14131", "stake 5"), ("21111", "stake 1"), ("1515", "stake 1")]
)
def test_baccarats_last_stakes_catch_up_or_keep_the_lead(stakes, move):
    """The bank wins every coup, which leaves the one to stake 8 behind, 4 ahead or 16 ahead."""
    coups = dealt("KS QS KH QH KD QD KC QC JH JD", "9S TS 9H TH 9D TD 9C TC 8S JS")
    match = Match.new("baccarat", 2, {"coups": "6"}, packs=[coups])
    assert suggest(play(match, ", ".join(f"stake {stake}" for stake in stakes))) == move


@pytest.mark.parametrize("level", LEVELS)
def test_imperials_last_counter_is_taken_with_the_top_trump(level):
    """The turned seven and the longest suit leave both one counter short of the match."""
    hands = "KD AD 8D JC AC QH AH TH 9H 7H 9S 7S", "QD JD TD KC 9C 8C KH JH 8H QS JS 8S"
    position = {"scores": [2, 2], "counters": [4, 4]}
    match = Match.new("imperial", position=position, packs=[dealt(*hands, then="7D")])
    assert suggest(match, level) == "KD"


@pytest.mark.parametrize(("defenders_points", "winners"), [(31, [1]), (30, [0])])
def test_skats_trials_know_when_only_schneider_wins_the_match(defenders_points, winners):
    """From 45 behind, the game's 40 are too few and schneider's 50 enough."""
    game = play(skat_announced([0, 45, 0]), "pass").game
    outcome = Outcome([120 - defenders_points, defenders_points, 0], [7, 3, 0], last=0)
    assert SkatStyle(game).match_winners(outcome) == winners
