import pytest

from compendium import Match
from tests.games.boards.aids import moves_of, perfts, set_out, shuffle
from tests.games.clicks import layout_of
from tests.helpers import play


def given(white, black, **more):
    return set_out("rotating-draughts", white, black, **more)


def test_perft_and_the_first_moves():
    match = Match.new("rotating-draughts")
    assert perfts(match) == [5, 25, 138, 604]
    assert moves_of(match) == "b4-a5 b4-c5 d4-c5 d4-e5 f4-e5"


@pytest.mark.parametrize(
    ("start", "ends"), [("e3", "d2 d4"), ("i5", "h4 j4"), ("e5", "d6 f6"), ("f6", "e5 g5"), ("a1", "b2")]
)
def test_both_colours_go_clockwise(start, ends):
    moves = " ".join(f"{start}-{end}" for end in ends.split())
    assert moves_of(given(start, "b10")) == moves_of(given("b10", start, to_move=1)) == moves


def test_there_are_no_kings():
    assert play(given("e9", "a1"), "e9-f10").view(0).board["f10"] == "w"
    with pytest.raises(ValueError):
        given("Ke9", "a1")


def test_a_capture_is_forced_against_the_arrow():
    assert moves_of(given("e3", "f4")) == "e3xg5"
    assert "clockwise" in given("e3", "a9").why_not("e3-f4", "en")


@pytest.mark.parametrize(("white", "winners"), [("e5", ()), ("e5 a1", (0,))])
def test_after_thirty_quiet_turns_the_pieces_are_counted(white, winners):
    match = given(white, "b10")
    lap = ["b10", "c9", "d10", "e9", "f10", "g9", "h10", "i9", "j8", "i7", "j6", "i5", "j4", "i3", "h2", "g1"]
    for turn in range(15):
        assert match.result is None
        shuffle(match, f"{('e5-f6', 'f6-e5')[turn % 2]}, {lap[turn]}-{lap[turn + 1]}", 2)
        if turn == 12:
            assert match.words("en").say(layout_of(match).status) == "The count in 4 turns"
    assert match.result.winners == winners
