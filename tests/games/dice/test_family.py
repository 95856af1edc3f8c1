"""What the dice games share."""

import pytest

from compendium import Match, catalogue
from compendium.engine import Game
from compendium.games.dice.rules.purses import shared_out
from tests.games.dice.aids import played_to_the_end
from tests.helpers import play

DICE_GAMES = [info for info in catalogue.games() if info.rules_class.startswith("dice.")]


def test_those_tied_in_the_opening_throw_throw_again():
    match = play(Match.new("draw-the-pig", 3, dice=[5, 2, 5, 1]), "throw, throw, throw, throw")
    assert match.to_move == 2
    match = play(Match.new("draw-the-pig", 3, dice=[5, 2, 5, 1, 3, 4, 5]), ",".join(["throw"] * 6))
    assert match.view(None).scores == (0, 0, 1)


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("there-and-back", [[1, 7], []]),
        ("big-heart", [[0], []]),
        ("sun", {"open": [[2, 13], [5]], "strokes": [0, 0]}),
        ("twelve", [[1, 2], [5]]),
    ],
)
def test_a_position_with_a_number_that_cannot_be_thrown_is_refused(game, position):
    with pytest.raises(ValueError, match=r"to (6|12)"):
        Match.new(game, 2, position=position)


def test_a_short_payer_deals_tokens_round():
    assert shared_out(5, {1: 6, 2: 2}) == {1: 3, 2: 2}
    assert shared_out(7, {1: 5, 2: 5}) == {1: 4, 2: 3}


@pytest.mark.parametrize("info", DICE_GAMES, ids=lambda info: info.id)
def test_a_game_stands_at_most_three_classes_above_the_engines(info):
    assert info.load().__mro__.index(Game) <= 3


@pytest.mark.parametrize(
    ("game", "options", "faces", "places"),
    [
        ("ten-out-of-ten", {"rounds": "1"}, "666 111 111 666  111 666", (3, 1, 2, 3)),
        ("double-six", {"knockout": "on", "rounds": "1"}, "666 " * 12, (3, 1, 2, 4)),
        ("death-leap", {"ending": "knockout", "rounds": "1"}, "66 " * 15, (4, 1, 3, 2)),
        ("macao", {"rounds": "1"}, "111 666 111 666 666", (2, 4, 1, 3)),
        ("matches", {"matches": "3"}, "333 666 333 666 666", (2, 4, 1, 3)),
    ],
)
def test_who_went_out_later_ranks_higher(game, options, faces, places):
    assert played_to_the_end(game, 4, faces, **options).result.places == places
