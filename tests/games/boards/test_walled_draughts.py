from dataclasses import replace

import pytest

from compendium import Match, suggest
from compendium.players import Question
from tests.games.boards.aids import perfts, set_out, shuffle
from tests.helpers import play


def given(white, black, tally=(0, 0), **options):
    return set_out("walled-draughts", white, black, options, tally=list(tally))


@pytest.mark.parametrize(
    "counts", [[30, 954, 30822], pytest.param([30, 954, 30822, 1033590], marks=pytest.mark.slow)]
)
def test_perft(counts):
    assert perfts(Match.new("walled-draughts"), len(counts)) == counts


def test_the_edge_is_a_wall():
    board = play(Match.new("walled-draughts"), "a3-a2, i8-i7, a2-b2").view(0).board
    assert (len(board), "b1" in board) == (39, False)


@pytest.mark.parametrize(
    ("white", "black", "walls", "move", "left"),
    [
        ("d5 f5 e4 e7", "e5", "enemy", "e7-e6", ""),
        ("d5 f5 e7", "e5 e4", "enemy", "e7-e6", "e4 e5"),
        ("d5 f5 e7", "e5 e4", "any", "e7-e6", "e4"),
        ("a2 b2 c2 d1", "a1 c1", "enemy", "b2-b1", ""),
        ("a2 b1 e5", "a1", "enemy", "e5-e6", "a1"),
    ],
)
def test_what_is_walled_in(white, black, walls, move, left):
    board = play(given(white, black, walls=walls), move).view(0).board
    assert sorted(square for square, stone in board.items() if stone == "b") == left.split()


def test_a_stone_may_step_among_its_enemies():
    assert "e5" in play(given("e6", "d5 f5 e4"), "e6-e5").view(0).board


@pytest.mark.parametrize(
    ("target", "before", "won"), [("5", 3, True), ("5", 2, False), ("3", 2, True), ("10", 7, False)]
)
def test_the_target_wins(target, before, won):
    result = play(given("a2 b2 c2 d1", "a1 c1 j10", (before, 0), target=target), "b2-b1").result
    assert (result and result.winners) == ((0,) if won else None)


def test_no_move_loses():
    assert given("a1", "a2 b1").result.winners == (1,)


@pytest.mark.parametrize(("tally", "winners"), [((1, 2), (1,)), ((2, 2), ())])
def test_after_forty_quiet_turns_more_captures_win(tally, winners):
    match = shuffle(given("a1", "j10", tally), "a1-a2, j10-j9, a2-a1, j9-j10", 39)
    assert match.result is None
    assert play(match, "j9-j10").result.winners == winners


def test_a_diagonal_is_refused():
    assert "up, down, left or right" in given("a1", "j10").why_not("a1-b2", "en")


def test_the_computer_walls_in_two():
    assert suggest(given("a2 b2 c2 d1", "a1 c1 j10")) == "b2-b1"


def test_a_board_player_does_not_step_straight_back():
    match = Match.new(
        "walled-draughts", position={"white": ["a1", "b1", "e5"], "black": ["j9", "j10", "i10"]}
    )
    for _ in range(16):
        match.play(replace(Question.about(match, "sharp", 0), effort=0.01).answer().move)
    steps = [move.split("-") for move in match.history]
    assert not any(step == later[::-1] for step, later in zip(steps, steps[2:], strict=False))
