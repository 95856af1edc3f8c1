from types import SimpleNamespace

import pygame
import pytest

from compendium import Match
from compendium.games.boards.four_in_a_row.player import FourPlayer
from tests.games.boards.aids import filling_perfts, moves_of, refusal_of
from tests.helpers import play, random_match
from tests.players.aids import hint
from tests.screen import Screen

GAME = "four-in-a-row"


def dropped(columns):
    return play(Match.new(GAME), ",".join(columns))


def set_out(*columns, **more):
    return Match.new(GAME, position={"columns": [*columns, *[""] * (7 - len(columns))], **more})


def test_perft():
    assert filling_perfts(Match.new(GAME), 4) == [7, 49, 343, 2401]


@pytest.mark.parametrize("columns", ["4455667", "1212121", "34456556266", "54432332622"])
def test_four_across_up_or_slanting_win(columns):
    assert dropped(columns[:-1]).result is None
    result = dropped(columns).result
    assert (result.winners, result.scores) == ((0,), (None, None))


def test_a_line_does_not_run_over_the_top_into_the_next_column():
    assert play(set_out("11100", "00"), "1").result is None


def test_a_full_column_takes_no_more():
    match = dropped("111111")
    assert moves_of(match) == "2 3 4 5 6 7"
    assert [refusal_of(match, move) for move in ("1", "column 1", "8")] == ["why.full"] * 2 + ["why.column"]


def test_the_last_disc_wins_or_leaves_a_draw():
    columns = ["010101", "010101", "101010", "101010", "010101", "010101"]
    assert play(set_out(*columns, "10101"), "7").result.outcome == "drawn"
    assert play(set_out(*columns, "10111", to_move=1), "7").result.winners == (1,)


@pytest.mark.parametrize("columns", [["0000"], ["0101010"], ["2"], [""] * 8])
def test_a_malformed_or_decided_position_is_refused(columns):
    with pytest.raises(ValueError, match=r"column|decided"):
        set_out(*columns)


@pytest.mark.parametrize(
    ("columns", "moves", "reason"),
    [("445566", "37", "hint.four"), ("12121", "1", "hint.blocks"), ("4455", "36", "hint.two-ways")],
)
def test_the_hint_says_what_the_disc_does(columns, moves, reason):
    advice = hint(dropped(columns))
    assert advice.move in moves
    assert advice.reason.key == reason


def test_the_searchs_running_count_is_that_of_a_fresh_look():
    carried = None
    for match in random_match(GAME, seed=5):
        player = FourPlayer(SimpleNamespace(game=match.game))
        if carried and match.result is None:
            assert player.after(carried, int(match.history[-1]) - 1) == player.root
        carried = player.root
    assert len(match.history) > 12


def test_a_disc_is_dragged_from_the_tray_and_a_digit_plays_its_column():
    screen = Screen()
    match = screen.sit_down(GAME, [True, True])
    screen.drag("spot:tray 0 20", "spot:column 6")
    screen.key(pygame.K_2)
    assert match.history == ["6", "2"]
