"""Choices that the score of the match turns round."""

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from tests.helpers import play
from tests.players.aids import THINKING


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "doubles"), [([50, 0, 0], True), ([0, 50, 0], False)])
def test_skats_last_kontra_is_for_whoever_is_behind(level, scores, doubles):
    hands = "JC JS AH TH KH QH 9H AS TS 7C", "AC TC KC QC 9C 8C 9S 8S 7S AD", "JH JD 8H 7H KS QS KD QD 9D 8D"
    match = Match.new("skat", options={"deals": "1"}, position={"scores": scores}, packs=[dealt(*hands)])
    play(match, "bid 18, hold, pass, pass, hand, hearts, play")
    assert (suggest(match, level) == "kontra") == doubles
