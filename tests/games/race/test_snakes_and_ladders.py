import pytest

from compendium import Match
from tests.helpers import play

LADDERS = "3-21 8-30 17-44 28-55 36-57 50-72 61-82 71-92 78-96"
SNAKES = "25-5 34-12 47-19 59-38 65-43 76-54 87-49 94-73 98-79"


def thrown(squares, dice, **options):
    match = Match.new("snakes-and-ladders", len(squares), options, position=squares, dice=dice)
    return play(match, ", ".join(["throw"] * len(dice)))


def test_a_six_throws_again_and_a_ladder_lifts():
    match = thrown([0, 0], [6, 2])
    assert (match.game.squares, match.to_move) == ([30, 0], 1)
    assert thrown([0, 0], [6], six="nothing").to_move == 1


@pytest.mark.parametrize(("finish", "square"), [("exact", 97), ("bounce", 79), ("any", 100)])
def test_too_high_a_throw(finish, square):
    match = thrown([97, 12], [5], finish=finish)
    assert match.game.squares[0] == square
    assert (match.result is not None) == (square == 100)


def test_a_six_that_moves_nothing_throws_again():
    assert thrown([97, 12], [6]).to_move == 0


@pytest.mark.parametrize("way", [*LADDERS.split(), *SNAKES.split()])
def test_every_snake_and_ladder(way):
    start, end = map(int, way.split("-"))
    assert thrown([start - 1, 0], [1]).game.squares[0] == end


def test_only_the_winner_is_ranked():
    result = thrown([99, 90, 1], [1]).result
    assert (list(result.winners), list(result.scores)) == ([0], [None] * 3)
    assert list(result.places) == [1, 2, 2]


@pytest.mark.parametrize("squares", [[3, 0], [25, 0], [100, 0], [-1, 0], [0]])
def test_impossible_positions_are_refused(squares):
    with pytest.raises(ValueError, match="position"):
        Match.new("snakes-and-ladders", 2, position=squares)
