import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.cards.stud_poker.rules import showing
from tests.helpers import play


@pytest.mark.parametrize(("better", "worse"), [("9S 9H", "AS KS"), ("AS 9D 4C 2C", "5H 6H 7H 8H")])
def test_only_like_ranks_count_in_a_stud_row(better, worse):
    assert showing(better.split()) > showing(worse.split())


def test_the_best_stud_row_starts_and_of_equals_the_first_from_the_opener():
    match = Match.new("stud-poker", 3, packs=[dealt("2S AS", "KS 3C", "KH 4C")])
    play(match, "2S, KS, KH")
    assert match.to_move == 1
    assert sorted(match.view(1).piles["hand 0"]) == ["2S", "??"]
