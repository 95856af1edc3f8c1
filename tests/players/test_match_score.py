"""Choices that the score of the match turns round."""

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.players import Question
from tests.helpers import play
from tests.players.aids import THINKING


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "doubles"), [([50, 0, 0], True), ([0, 50, 0], False)])
def test_skats_last_kontra_is_for_whoever_is_behind(level, scores, doubles):
    hands = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"
    match = Match.new("skat", options={"deals": "1"}, position={"scores": scores}, packs=[dealt(*hands)])
    play(match, "bid 18, hold, pass, pass, hand, hearts, play")
    assert (suggest(match, level) == "kontra") == doubles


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
