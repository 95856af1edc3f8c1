import pytest

from compendium import Match, suggest
from tests.games.boards.aids import moves_of, perfts, set_out
from tests.helpers import play


def given(white, black, **options):
    return set_out("losing-draughts", white, black, options)


def test_perft():
    assert perfts(Match.new("losing-draughts")) == [9, 81, 658, 4265]
    assert perfts(given("Kc1 a3 e3 g3 h8", "Kb10 b2 c7 d6 f6 h6")) == [8, 97, 528, 5001]


@pytest.mark.parametrize(
    ("white", "black", "options", "moves"),
    [
        ("e3", "d4 f4 f6 d8", {}, "e3xg5xe7xc9"),
        ("e3 Ka7", "f4 f6 c9", {}, "e3xg5xe7"),
        ("e3 Ka7", "f4 c9", {}, "a7xd10"),
        ("e3 Ka7", "f4 c9", {"rules": "international"}, "a7xd10 e3xg5"),
        ("e3 Ka7", "f4 c9", {"king": "short"}, "e3xg5"),
        ("e3", "d4 f4 f6", {"rules": "czech"}, "e3xc5 e3xg5xe7"),
    ],
)
def test_which_capture_must_be_made(white, black, options, moves):
    assert moves_of(given(white, black, **options)) == moves


def test_having_no_move_wins():
    assert given("a1", "b2 c3").result.winners == (0,)
    assert play(given("e5", "d4"), "e5xc3").result.winners == (1,)


def test_a_king_each_has_no_shorter_limit():
    assert given("Kc1", "Kh10").game.quiet_turns_left() == 50


def test_refusals_tell_the_two_priorities_apart():
    assert "as many as you can: 2" in given("e3 Ka7", "f4 f6 c9").why_not("a7", "en")
    assert "kings come first" in given("e3 Ka7", "f4 c9").why_not("e3", "en")


def test_the_computer_gives_its_last_man_away():
    assert suggest(given("c3", "e5 j10")) == "c3-d4"
