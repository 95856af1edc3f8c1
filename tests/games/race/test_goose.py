import pytest

from compendium import Match
from compendium.games.race.goose.display import cells
from tests.helpers import play

TRADITIONAL = {"rules": "traditional"}


def throw(match, times):
    return play(match, ", ".join(["throw"] * times))


def thrown(squares, dice, options=None):
    """Every pair of the dice has been thrown, beginning with the first seat."""
    match = Match.new("goose", len(squares), options, position=squares, dice=dice)
    return throw(match, len(dice) // 2)


@pytest.mark.parametrize(
    ("start", "dice", "end"),
    [
        (0, [6, 3], 26),
        (0, [5, 4], 53),
        (0, [2, 4], 12),
        (10, [4, 5], 19),
        (10, [4, 4], 26),
        (24, [1, 2], 30),
        (50, [2, 2], 0),
        (12, [4, 6], 16),
        (60, [2, 3], 61),
        (60, [4, 4], 0),
        (60, [6, 6], 31),
        (30, [3, 3], 30),
        (30, [5, 1], 30),
        (30, [6, 1], 37),
        (30, [6, 6], 31),
    ],
)
def test_where_a_throw_ends(start, dice, end):
    assert thrown([start, 1], dice).game.squares[0] == end


def test_with_thirteen_geese_a_repeat_can_bounce():
    assert thrown([51, 1], [4, 4], {"geese": "thirteen"}).game.squares[0] == 51
    assert thrown([0, 1], [2, 3], {"geese": "thirteen"}).game.squares[0] == 10


def test_the_first_nine_holds_again_after_the_dungeon():
    assert thrown([50, 1], [2, 2, 1, 1, 3, 6]).game.squares[0] == 26


def test_exactly_63_wins():
    assert thrown([60, 1, 2], [1, 2]).result.places == (1, 2, 2)
    assert thrown([1, 51], [1, 1, 6, 6]).result.winners == (1,)


def test_the_highest_total_starts_and_a_tie_throws_again():
    match = throw(Match.new("goose", 3, dice=[1, 2, 6, 4, 5, 5, 1, 1, 2, 2]), 3)
    assert match.to_move == 1
    assert (throw(match, 2).to_move, match.view(None).board) == (2, {"0": "0 1 2"})


@pytest.mark.parametrize(
    ("start", "options", "missed"), [(33, {}, 1), (50, {}, 2), (17, TRADITIONAL, 2), (33, TRADITIONAL, 0)]
)
def test_turns_are_missed(start, options, missed):
    match, movers = Match.new("goose", 2, options, position=[start, 1], dice=[1, 1] * 5), []
    for _ in range(missed + 3):
        movers.append(match.to_move)
        match.play("throw")
    assert movers == [0, *[1] * (missed + 1), 0]


def test_geese_share_a_square_but_traditionally_change_places():
    assert thrown([10, 13], [1, 2]).game.squares == [13, 13]
    assert thrown([10, 13], [1, 2], TRADITIONAL).game.squares == [13, 10]
    assert thrown([55, 0], [1, 2], TRADITIONAL).game.squares == [0, 0]


@pytest.mark.parametrize(("start", "end"), [(20, 22), (28, 30), (40, 30)])
def test_the_traditional_squares(start, end):
    match = thrown([start, 1], [1, 1, 1, 1], TRADITIONAL)
    assert (match.game.squares[0], match.game.stuck) == (end, {})


def test_the_traditional_well_holds_a_goose_until_another_takes_its_place():
    match = thrown([26, 31], [1, 1], TRADITIONAL)
    assert match.to_move == 0
    match = thrown([26, 31], [1, 1, 1, 2, 1, 1], TRADITIONAL)
    assert (match.game.squares, match.to_move) == ([31, 30], 1)


def test_if_all_are_held_all_go_free():
    assert thrown([29, 52], [1, 1, 1, 2, 1, 1], TRADITIONAL).game.squares == [33, 55]


def test_the_spiral_winds_inwards():
    at = list(cells())
    assert [at[square] for square in (1, 9, 15, 23, 28, 35, 59, 63)] == [
        (0, 6), (8, 6), (8, 0), (0, 0), (0, 5), (7, 5), (2, 2), (5, 3),
    ]  # fmt: skip


@pytest.mark.parametrize("position", [[9, 0], [6, 0], [63, 0], [-1, 0], [1]])
def test_a_bad_position_is_refused(position):
    with pytest.raises(ValueError):
        Match.new("goose", 2, position=position)
