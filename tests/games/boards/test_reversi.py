import pytest

from compendium import Match
from tests.games.boards.aids import filling_perfts, moves_of, refusal_of, set_out
from tests.games.clicks import layout_of
from tests.helpers import display_of, play
from tests.players.aids import hint
from tests.screen import Screen

GAME = "reversi"


def test_the_first_moves_and_perft():
    assert moves_of(Match.new(GAME)) == "c4 d3 e6 f5"
    assert filling_perfts(Match.new(GAME), 4) == [4, 12, 56, 244]


def test_the_game_ends_without_passes_and_empty_squares_count_for_nobody():
    match = set_out(GAME, "b1", "a1")
    assert moves_of(match) == "c1"
    assert (play(match, "c1").result.scores, match.result.winners) == ((3, 0), (0,))


def test_only_who_cannot_place_passes():
    match = set_out(GAME, "b1", "a1", to_move=1)
    assert moves_of(match) == "pass"
    attempts = ("pass", "a1", "h8", "i9")
    assert [refusal_of(play(match, "pass") if move == "pass" else match, move) for move in attempts] == [
        "why.must-place",
        "why.occupied",
        "why.turns-nothing",
        "why.square",
    ]


def test_every_row_that_is_shut_in_turns_and_no_other():
    board = play(set_out(GAME, "d4 e4 c5 d5 b4 d6", "f4 c6 e6 h8"), "c4").view(None).board
    assert {square for square, disc in board.items() if disc == "w"} == {"b4", "d6"}


def test_a_row_does_not_run_over_the_edge():
    assert moves_of(set_out(GAME, "h1 b8", "g1 a8")) == "c8"


def test_level_counts_are_a_draw():
    result = play(set_out(GAME, "b1 f8 g8 h8", "a1"), "c1").result
    assert (result.outcome, result.scores) == ("drawn", (3, 3))


@pytest.mark.parametrize(("white", "black"), [("a1", "a1"), ("a9", "a1"), ("h8", "a1")])
def test_a_malformed_or_decided_position_is_refused(white, black):
    with pytest.raises(ValueError, match=r"square|decided"):
        set_out(GAME, white, black)


def test_row_1_is_at_the_top():
    places = layout_of(Match.new(GAME)).parts[-1].places
    assert places["a1"][1] < places["a8"][1]


def test_the_account_adds_up():
    counts = display_of(play(Match.new(GAME), "d3, c3, c4")).counts(0)
    assert (counts["placed"], counts["won"].get("n"), counts["lost"].get("n"), counts["discs"]) == (
        4,
        2,
        1,
        5,
    )


def test_the_hint_takes_a_corner():
    move, reason = hint(set_out(GAME, "b2 d4 e5 f4", "c3 d5 e4"), "steady")
    assert (move, reason.key) == ("a1", "hint.corner")


def test_the_next_disc_can_be_dragged():
    screen = Screen()
    match = screen.sit_down(GAME, [True, True])
    screen.drag("spot:next disc", "spot:f5")
    assert match.history == ["f5"]
