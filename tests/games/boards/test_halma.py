import pytest

from compendium import Match, suggest
from tests.games.boards.aids import perfts, set_out, shuffle
from tests.games.clicks import clicked
from tests.helpers import display_of, play

GOAL = ["j10", "i10", "h10", "g10", "f10", "j9", "i9", "h9", "g9", "j8", "i8", "h8", "j7", "i7", "j6"]


def ends_from(match, start):
    return " ".join(sorted(m.partition("-")[2] for m in match.legal_moves() if m.startswith(f"{start}-")))


@pytest.mark.parametrize(
    "counts", [[32, 1024, 46016], pytest.param([32, 1024, 46016, 2067884], marks=pytest.mark.slow)]
)
def test_perft(counts):
    assert perfts(Match.new("halma"), len(counts)) == counts


def test_black_starts():
    match = Match.new("halma")
    assert [ends_from(match, start) for start in ("a1", "a3", "c3")] == ["", "c5", "c4 d3 d4"]


def test_a_chain_may_stop_after_any_jump_and_is_clicked_by_its_end():
    match = set_out("halma", "e6 f7 g8", "c3 d4")
    assert ends_from(match, "c3") == "b2 b3 b4 c2 c4 d2 d3 e5 e7 g7 g9"
    assert clicked(match, "c3", "g9") == ("c3-g9",)
    assert "chain of jumps" in match.why_not("c3-c5", "en")
    assert len(play(match, "c3-g9").view(0).board) == 5


@pytest.mark.parametrize(("stayed", "won"), [(0, True), (1, True), (7, True), (8, False)])
def test_a_full_goal_wins_with_more_than_half(stayed, won):
    match = set_out("halma", " ".join([*GOAL[:stayed], "a9"]), " ".join([*GOAL[stayed:-1], "j5"]))
    assert match.result is None
    result = play(match, "j5-j6").result
    assert (result and result.winners) == ((0,) if won else None)


def test_filling_the_other_players_goal_makes_them_win():
    assert play(set_out("halma", "j5", " ".join(GOAL[:-1]), to_move=1), "j5-j6").result.winners == (0,)


def test_the_distances():
    assert [display_of(Match.new("halma")).counts(seat)["distance"] for seat in (0, 1)] == [230, 230]
    assert display_of(set_out("halma", "a9", " ".join(GOAL))).counts(0)["distance"] == 40


@pytest.mark.parametrize(
    ("board", "black", "turns", "winners"),
    [("10x10", "c3", 200, ()), ("10x10", "d3", 200, (0,)), ("16x16", "c3", 400, (1,))],
)
def test_the_count_after_the_last_turn(board, black, turns, winners):
    match = set_out("halma", "h8", black, {"board": board})
    shuffle(match, f"{black}-c4, h8-h7, c4-{black}, h7-h8", turns - 1)
    assert match.result is None
    assert play(match, "h7-h8").result.winners == winners


def test_the_large_board_has_nineteen_stones_a_side():
    board = Match.new("halma", options={"board": "16x16"}).view(0).board
    assert (len(board), board["e2"], board["b5"], board["l15"]) == (38, "b", "b", "w")


def test_the_computer_brings_its_last_stone_to_the_last_gap():
    match = set_out("halma", "a9", " ".join([*GOAL[:-1], "e9"]))
    for reply in ["a9-a8", "a8-a9"] * 4:
        if not play(match, suggest(match)).result:
            match.play(reply)
        if match.result:
            break
    assert match.result.winners == (0,)
