from functools import cache
from random import Random

import pytest

from compendium import Match, suggest
from tests.games.boards.aids import refusal_of
from tests.games.clicks import clicked
from tests.helpers import play
from tests.players.aids import hint
from tests.screen import Screen

GAME, SMALL = "dots-and-boxes", {"size": "3"}
ALL_SMALL = Match.new(GAME, options=SMALL).legal_moves()


def all_but(free, boxes, players=2):
    position = {
        "lines": [line for line in ALL_SMALL if line not in free.split()],
        "boxes": [*map(str.split, boxes)],
    }
    return Match.new(GAME, players, SMALL, position=position)


@pytest.mark.parametrize(("size", "lines"), [("5", 60), ("3", 24), ("4", 40), ("7", 112)])
def test_the_first_moves(size, lines):
    assert len(Match.new(GAME, options={"size": size}).legal_moves()) == lines


def test_refusals():
    match = play(Match.new(GAME), "c1-c2, a5-a6, a6-b6")
    reasons = {"b1-a1": "form", "c1-c2": "drawn", "c2 c1": "drawn", "a1-b2": "neighbours", "a6": "dot-full"}
    assert {move: refusal_of(match, move).removeprefix("why.") for move in reasons} == reasons


def test_the_fourth_side_wins_the_box_and_another_move():
    match = play(Match.new(GAME), "a1-b1, a1-a2, a2-b2, b1-b2")
    assert (match.view(None).scores, match.to_move) == ((0, 1), 1)


def test_two_boxes_give_one_more_move_and_nobody_has_to_close_them():
    lines = ["a1-b1", "b1-c1", "a1-a2", "c1-c2", "a2-b2", "b2-c2"]
    match = play(Match.new(GAME, 3, position={"lines": lines, "to_move": 1}), "e5-f5, b1-b2")
    assert (match.view(None).scores, match.to_move) == ((0, 0, 2), 2)
    assert play(match, "e4-f4").to_move == 0


def test_level_scores_share_the_win_but_two_seats_draw():
    result = play(all_but("a1-b1", ["b1 c1", "a2 b2 c2", "a3 b3 c3"], 3), "a1-b1").result
    assert (result.winners, result.scores) == ((0, 1, 2), (3, 3, 3))
    lines = Match.new(GAME, options={"size": "4"}).legal_moves()[1:]
    boxes = [f"{file}{rank}" for rank in "1234" for file in "abcd"]
    match = Match.new(
        GAME, options={"size": "4"}, position={"lines": lines, "boxes": [boxes[1:8], boxes[8:]]}
    )
    assert play(match, "a1-b1").result.outcome == "drawn"


@pytest.mark.parametrize(
    "position",
    [
        {"lines": ["b1-a1"]},
        {"lines": ["a1-b1", "a1-b1"]},
        {"lines": ["a1-b1", "a1-a2", "a2-b2", "b1-b2"]},
        {"lines": [], "boxes": [["a1"], []]},
        {"lines": [], "boxes": [[]]},
        {"lines": [], "to_move": 2},
    ],
)
def test_a_malformed_position_is_refused(position):
    with pytest.raises(ValueError, match=r"line|boxes|seat"):
        Match.new(GAME, position=position)


def test_sharp_leaves_two_boxes_to_get_the_long_chain():
    """The bottom row is open, and the six boxes above it are one chain."""
    match = all_but("b1-b2 c1-c2 d1-d2 a2-a3 b2-b3 c2-c3 c3-d3 c3-c4 b3-b4 a3-a4", ["", ""])
    assert suggest(play(match, "b1-b2"), "steady") == "c1-c2"
    move, reason = hint(match)
    assert (move, reason.key, reason.get("n")) == ("d1-d2", "hint.leaves", 2)


@pytest.mark.parametrize("seed", range(8))
def test_sharps_endgame_is_as_good_as_trying_every_line(seed):
    match, rng = Match.new(GAME, options=SMALL), Random(seed)
    while len(match.legal_moves()) > 11:
        match.play(suggest(match, "gentle", rng.randrange(100)))
    lattice = match.game.lattice

    @cache
    def gain(lines, line):
        won, lines = lattice.closed_by(lines, line).bit_count(), lines | 1 << line
        rest = max((gain(lines, each) for each in lattice.names if not lines >> each & 1), default=0)
        return won + rest if won else -rest

    gains = {name: gain(match.game.position.lines, line) for name, line in match.game.legal().items()}
    assert gains[suggest(match, "sharp")] == max(gains.values())


def test_a_line_is_clicked_or_drawn_from_either_dot():
    assert {clicked(Match.new(GAME), *spots) for spots in (["a1-b1"], ["a1", "b1"], ["b1", "a1"])} == {
        ("a1-b1",)
    }
    screen = Screen()
    match = screen.sit_down(GAME, [True, True])
    screen.drag("spot:c3", "spot:c2")
    assert match.history == ["c2-c3"]
