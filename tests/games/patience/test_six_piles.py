import pytest

from compendium import Match, suggest
from tests.helpers import play


def six_piles(piles, face_down):
    return Match.new(
        "six-piles", 1, position={"piles": [pile.split() for pile in piles], "face_down": face_down}
    )


def test_six_piles_allows_gaps_but_only_in_suit():
    match = six_piles(["JH", "7S", "KD", "AH QH TH", "9C", "8S"], [8, 8, 8, 0, 0, 0])
    assert sorted(match.legal_moves()) == ["7S to 6", "TH to 1"]
    play(match, "TH to 1, JH to 4")
    assert match.view(0).piles["pile 1"][-1] != "??"


def test_six_piles_is_won_by_four_whole_suits():
    whole = [" ".join(rank + suit for rank in "AKQJT987") for suit in "CDS"]
    match = six_piles([*whole, "AH QH JH TH 9H 8H 7H", "KH", ""], [0] * 6)
    result = play(match, "QH to 5, KH to 4").result
    assert (result.outcome, result.scores) == ("won", (2,))


@pytest.mark.parametrize("seed", range(5))
def test_the_hints_solve_six_piles(seed):
    match = Match.new("six-piles", 1, seed=seed)
    while not match.result:
        match.play(suggest(match, "sharp"))
    assert match.result.outcome == "won"


def test_it_finishes_itself_once_every_card_is_face_up():
    clubs, diamonds, spades = (" ".join(rank + suit for rank in "AKQJT987") for suit in "CDS")
    assert not six_piles(
        [clubs, diamonds, spades, "AH QH", "KH", ""], [0, 0, 0, 5, 0, 0]
    ).game.is_as_good_as_won()
    match = six_piles([clubs, diamonds, spades, "AH QH TH 8H", "KH JH 9H 7H", ""], [0] * 6)
    while match.result is None:
        match.play(match.game.follow_order(0, match.legal_moves()))
    assert match.result.winners == (0,)
