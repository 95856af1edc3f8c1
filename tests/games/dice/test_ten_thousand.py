import pytest

from compendium import Match, suggest
from compendium.games.dice.ten_thousand.player import _failing
from compendium.games.dice.ten_thousand.rules import worth
from tests.helpers import play


def thrown(dice, points=(0, 0), **options):
    faces = [int(face) for face in dice if face != " "]
    return play(Match.new("ten-thousand", len(points), options, position=list(points), dice=faces), "throw")


@pytest.mark.parametrize(
    ("faces", "points"),
    [
        *{"1": 100, "55": 100, "1115": 1050, "4444": 800, "44444": 1600, "111111": 8000}.items(),
        *{"113355": 1000, "123456": 1500, "222333": 500, "222233": 0, "12": 0, "555511": 1200}.items(),
    ],
)
def test_what_dice_are_worth(faces, points):
    assert worth(tuple(map(int, faces))) == points


def test_the_ways_to_keep_and_the_minimum():
    match = thrown("111235")
    assert len(match.legal_moves()) == 7
    assert play(match, "keep 1 5").legal_moves() == ["throw"]
    assert "stop" in play(thrown("111235", minimum="0"), "keep 5").legal_moves()
    assert list(play(thrown("111235"), "keep 1 1 1 5, stop").view(0).scores) == [1050, 0]


@pytest.mark.parametrize(("minimum", "may_stop"), [("350", True), ("400", False)])
def test_350_is_just_enough(minimum, may_stop):
    assert ("stop" in play(thrown("333524", minimum=minimum), "keep 3 3 3 5").legal_moves()) == may_stop


def test_a_throw_without_a_score_loses_the_turn():
    assert thrown("223346").to_move == 1
    match = play(thrown("111235 23"), "keep 1 1 1 5, throw")
    assert (match.to_move, list(match.view(0).scores)) == (1, [0, 0])


def test_dice_of_different_throws_do_not_combine():
    assert play(thrown("444123 423"), "keep 4 4 4, throw").to_move == 1


def test_all_six_are_thrown_again_with_the_points_at_stake():
    match = play(thrown("113355 123346"), "keep 1 1 3 3 5 5")
    assert match.legal_moves() == ["throw"]
    assert list(play(match, "throw, keep 1, stop").view(0).scores) == [1100, 0]
    assert "stop" in play(thrown("113355", **{"all-six": "may-stop"}), "keep 1 1 3 3 5 5").legal_moves()


def test_the_round_is_played_out_and_the_last_seat_chases():
    match = play(thrown("444236 555234", (9800, 9600)), "keep 4 4 4, stop, throw, keep 5 5 5")
    assert suggest(match, "steady") == suggest(match, "sharp") == "throw"
    play(match, "stop")
    assert (list(match.result.winners), list(match.result.scores)) == ([0], [10200, 10100])


def test_the_risks_that_the_hints_name():
    assert [_failing(dice) for dice in range(1, 7)] == [67, 44, 28, 16, 8, 2]


def test_sharp_leaves_a_five_for_another_die():
    assert suggest(thrown("152344"), "sharp") == "keep 1"
