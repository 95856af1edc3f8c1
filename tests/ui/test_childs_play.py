"""In the children's games the fun is the child's."""

import pytest

from compendium import Match
from compendium.sitting import Sitting
from tests.screen import Screen

HANDS = [["KH", "9C", "KD", "7H", "8S"], ["JS", "9D", "7D", "8H"]]


def test_she_lays_her_own_pairs_and_the_match_knows_nothing_of_it():
    screen = Screen()
    match = screen.sit_down("old-bachelor", [True, False], position=HANDS)
    before = match.to_record()
    screen.use("spot:KH", "spot:9C")
    assert screen.scene.turn.refusal.key == "why.not-laid" and match.to_record() == before
    screen.use("spot:KD", "spot:KH")
    assert screen.scene.sitting.layer is None and match.to_record() == before
    screen.wait()
    assert len(match.history) == 1


def test_pairs_are_laid_in_turn_without_showing_any_other_card():
    screen = Screen()
    screen.sit_down("old-bachelor", [True, True], position=[HANDS[0], [*HANDS[1], "AS", "AC"]])
    assert {target.id for target in screen.ui.targets if "spot:" in target.id} == {"spot:KH", "spot:KD"}
    screen.drag("spot:KH", "spot:KD")
    assert {target.id for target in screen.ui.targets if "spot:" in target.id} == {"spot:AS", "spot:AC"}
    screen.use("move:lay all")
    screen.wait()
    assert screen.has("spot:pick 1")


@pytest.mark.parametrize(
    ("game", "position", "dice", "moves", "cheered"),
    [
        ("snakes-and-ladders", [0, 0], [3], ["throw"], True),
        ("snakes-and-ladders", [22, 0], [3], ["throw"], False),
        ("ludo", [["3"], ["5"]], [2], ["throw", "3-5"], True),
        ("ludo", [["3"], ["5"]], [1], ["throw", "3-4"], False),
    ],
)
def test_a_ladder_or_a_capture_is_cheered(game, position, dice, moves, cheered):
    sitting = Sitting(Match.new(game, 2, position=position, dice=dice))
    assert any(frame.cheer for move in moves for frame in sitting.play(move)) == cheered


def test_the_winner_leaps_on_the_table_before_the_result_covers_it():
    screen = Screen(speed="normal")
    screen.sit_down("snakes-and-ladders", [True, True], position=[99, 0], dice=[1])
    screen.make("throw")
    while screen.scene.show.cheer is None:
        assert screen.app.update(100)
    assert screen.scene.show.cheer.winners == (0,) and not screen.has("again")
