from itertools import combinations

import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.boards.dominoes.display_line import wind
from compendium.layout import Box
from compendium.text.spoken import for_the_ear
from tests.helpers import play, played_out
from tests.players.aids import hint
from tests.screen import Screen


def position(line, *hands, **more):
    return {"line": line.split(), "hands": [tiles.split() for tiles in hands], **more}


def lying(line, *hands, options=None, **more):
    return Match.new("dominoes", len(hands), options, position=position(line, *hands, **more))


def test_whoever_can_play_must():
    match = lying("36 66", "43 61 20", "55")
    assert match.legal_moves() == ["43 left", "61 right"]
    assert play(match, "43 left").view(None).board == {"line": "43 36 66", "left": "4", "right": "6"}


def test_going_out_scores_the_others_pips():
    match = lying("55", "52", "64 10")
    assert match.legal_moves() == ["52 left", "52 right"]
    result = play(match, "52 left").result
    assert (result.winners, result.scores) == ((0,), (11, 0))


@pytest.mark.parametrize(
    ("second", "seat", "tile"), [("11 64 21 31 41 51 61", 1, "11"), ("63 32 21 31 41 51 61", 1, "63")]
)
def test_the_highest_double_opens_or_else_the_heaviest_tile(second, seat, tile):
    match = Match.new("dominoes", 2, packs=[dealt("54 10 20 30 40 50 60", second)])
    assert (match.to_move, match.legal_moves()) == (seat, [tile])
    assert play(match, tile).view(None).board["left"] == tile[0]


def test_more_than_two_get_five_each():
    assert [len(Match.new("dominoes", players).view(0).hand) for players in (2, 3, 4)] == [7, 5, 5]


def test_one_draws_until_a_tile_fits_or_only_once_or_never():
    def stuck(drawing, *stock):
        return lying("55", "10", "52 20", stock=list(stock), options={"drawing": drawing})

    assert play(stuck("until-fits", "21", "53"), "draw, draw").legal_moves() == ["53 left", "53 right"]
    assert play(stuck("one", "21"), "draw").to_move == 1
    assert play(stuck("one", "53"), "draw").legal_moves() == ["53 left", "53 right"]
    assert stuck("none").legal_moves() == ["pass"]


@pytest.mark.parametrize(
    ("hands", "winners", "scores"),
    [
        (("52 31", "40", "66"), (0, 1), (12, 12, 0)),
        (("52 66", "10"), (1,), (0, 12)),
        (("52 31", "40"), (), (0, 0)),
    ],
)
def test_a_blocked_hand_goes_to_the_fewest_pips(hands, winners, scores):
    result = play(lying("55", *hands, options={"drawing": "none"}), "52 left").result
    assert (result.winners, result.scores) == (winners, scores)


def test_hands_are_played_to_the_target():
    def after(scores):
        return play(lying("55", "52", "64 10", scores=scores, options={"target": "50"}), "52 left")

    assert after([39, 45]).result.scores == (50, 45)
    assert after([38, 45]).result is None and len(after([38, 45]).view(0).hand) == 7


@pytest.mark.parametrize(
    "wrong", [("36 55", "10", "20"), ("36", "63", "20"), ("36", "", "20"), ("", "10", "20")]
)
def test_a_wrong_position_is_refused(wrong):
    with pytest.raises(ValueError):
        lying(*wrong)


def test_the_hint_uses_what_the_next_player_has_shown_to_lack():
    match = lying("56", "10 20 30 41", "55 64 43", options={"drawing": "none"})
    move, reason = hint(play(match, "pass"), "sharp")
    assert move == "55 left" and reason.key == "hint.blocks"
    assert for_the_ear("6|4", match.words("cs")) == "6 a 4"


def test_the_line_stays_on_the_table_and_no_tile_lies_on_another():
    room = Box(0, 0, 876, 324)
    for seed in range(12):
        line = played_out("dominoes", players=4, seed=seed).game.line
        for opener in (0, len(line) // 3, len(line) - 1):
            width, tiles, ends = wind(line, opener, room)
            boxes = [
                Box.around(at, *((2 * width, width) if turn % 180 else (width, 2 * width)))
                for _, at, turn in tiles
            ]
            boxes = [
                box.inset(1) for box in (*boxes, *(Box.around(at, width, width) for at in ends.values()))
            ]
            assert all(room.holds((box.x, box.y)) and room.holds((box.right, box.bottom)) for box in boxes)
            assert not any(one.overlaps(other) for one, other in combinations(boxes, 2))


def test_a_tile_is_dragged_to_the_end_that_is_meant():
    screen = Screen()
    match = screen.sit_down("dominoes", [True, False], position=position("34 45", "53 10", "20 21"))
    screen.drag("spot:53", "spot:right")
    assert match.history[0] == "53 right"
