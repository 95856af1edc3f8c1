"""Choices that the score of the match turns round."""

from random import Random

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.player.stakes import Stakes
from compendium.players import Question, gin_rummy
from compendium.record import LEVELS
from compendium.search.situation import Situation
from tests.helpers import play

THINKING = ("steady", "sharp")


def euchre_dealer(scores, scoring):
    hands = "9S TS QS 9D TD", "KS AC KC QD KD", "TC QC JC JS AD", "JH JD AH AS 9C"
    set_up = {"position": {"scores": scores}, "options": {"scoring": scoring}}
    return play(Match.new("euchre", packs=[dealt(*hands, then="KH")], **set_up), "pass, pass, pass")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("ours", "scoring"), [(9, "leaflet"), (9, "standard"), (8, "standard")])
def test_euchre_does_not_go_alone_when_the_partners_march_would_win(level, ours, scoring):
    assert suggest(euchre_dealer([9, ours, 9, ours], scoring), level) == "order"


@pytest.mark.parametrize("level", THINKING)
def test_euchre_goes_alone_when_four_points_are_of_use(level):
    assert suggest(euchre_dealer([0, 0, 0, 0], "standard"), level) == "order alone"


def test_points_beyond_the_target_are_worth_next_to_nothing():
    stakes = Stakes(Match.new("euchre", position={"scores": [9, 8, 9, 8]}).game, 0)
    one, four, euchred = (stakes.after(gains * 2) for gains in ([1, 0], [4, 0], [0, 2]))
    assert (one, four, euchred) == pytest.approx((10, 10, -10), abs=0.1)


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "highest"), [([4, -4], True), ([-3, 3], False)])
def test_triomphes_last_stake_is_what_the_match_needs(level, scores, highest):
    # Seat 1 speaks. Eight behind, only a stake of 5 overtakes; six ahead, only a stake of 5 can lose.
    pack = dealt("KH 9H KS QC 8D", "7C 8C 9S 7S 9D", then="7H")
    match = Match.new("triomphe", 2, position={"scores": scores, "deal": 8}, packs=[pack])
    assert (suggest(match, level) == "stake 5") == highest


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "doubles"), [([50, 0, 0], True), ([0, 50, 0], False)])
def test_skats_last_kontra_is_for_whoever_is_behind(level, scores, doubles):
    hands = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"
    match = Match.new("skat", options={"deals": "1"}, position={"scores": scores}, packs=[dealt(*hands)])
    play(match, "bid 18, hold, pass, pass, hand, hearts, play")
    assert (suggest(match, level) == "kontra") == doubles


def gin_that_can_knock():
    pack = dealt(
        "4C 5C 6C 7C 9S TS JS QS 2H 2D", "AC 5D 6H 8D 9D TH QC QH KC 3S", then="KH KD 7H 8H 9H JD JH QD"
    )
    match = play(Match.new("gin-rummy", options={"rules": "standard"}, packs=[pack]), "pass, pass")
    return play(match, "draw, KD, draw, 7H, draw, 8H, draw, 9H, draw, JD, draw, JH, draw")


@pytest.mark.parametrize(
    ("level", "gains", "deal", "knocks"),
    [("sharp", [[], []], 1, False), ("sharp", [[95], []], 3, True), ("steady", [[], [60]], 7, False)],
)
def test_gin_knocks_when_that_wins_and_waits_when_only_gin_can(level, gains, deal, knocks):
    match, rng = gin_that_can_knock(), Random(0)
    game = match.knowledge().imagine(rng).game
    game.gains, game.deal = gains, deal
    advice = gin_rummy.advise(Situation(game, 0, match.legal_moves(), level, rng, match.knowledge()))
    assert advice.move.startswith("knock") == knocks


@pytest.mark.parametrize(("rivals_lead", "move"), [(3, "throw"), (0, "stop")])
def test_fifteens_last_round_is_played_for_the_match(rivals_lead, move):
    # Seat 0 stands on 12, and seat 1 has 13. Stopping moves one token, which does not make up three.
    options = {"first": "seat", "rounds": "1"}
    match = Match.new("fifteen", 2, options=options, position=[50 + rivals_lead, 50], dice=[6, 6, 6, 3, 4])
    assert suggest(play(match, "throw, stop, throw"), "sharp") == move


@pytest.mark.parametrize("level", THINKING)
def test_yams_last_box_goes_for_the_score_that_wins(level):
    # Seat 1 is 21 behind with only the box for four of a kind left: four twos are sure, but too few.
    boxes = ["ones", "twos", "threes", "fours", "fives", "sixes", "three-of-a-kind", "full-house"]
    sheet = dict.fromkeys([*boxes, "small-straight", "large-straight", "yams"], 0)
    sheets = [sheet | {"chance": 26}, sheet | {"chance": 5}]
    options = {"first": "seat", "sheet": "standard"}
    match = Match.new("yams", 2, options=options, position=sheets, dice=[1, 2, 3, 4, 6, 2, 2, 2, 2, 6])
    play(match, "throw, score four-of-a-kind, throw")
    assert Question.about(match, level, 0).answer().reason.get("dice") == (6,)
