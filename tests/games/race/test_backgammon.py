from random import Random

import pytest

from compendium import Match, suggest
from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.player import hitting_throws
from compendium.players import Question
from tests.helpers import play, random_match

CLUB = {"target": "5", "cube": "on"}


def thrown(white, black, dice, options=None, **more):
    position = {"white": white, "black": black, **more}
    return play(Match.new("backgammon", options=options, position=position, dice=dice), "throw")


def test_the_higher_die_starts_and_plays_both():
    match = play(Match.new("backgammon", dice=[3, 1]), "throw")
    assert match.to_move == 0
    assert play(match, "8/5, 6/5").to_move == 1
    match = play(Match.new("backgammon", dice=[2, 2, 1, 6]), "throw")
    assert (match.to_move, match.legal_moves()) == (0, ["throw"])
    assert play(match, "throw").to_move == 1
    assert play(match, "13/7, 8/7").to_move == 0


def test_a_stone_that_cannot_come_in_ends_the_turn():
    match = thrown({"bar": 1, "6": 14}, {"6": 2, "5": 13}, [6, 5])
    assert (match.to_move, match.legal_moves()) == (1, ["throw"])


@pytest.mark.parametrize(
    ("black", "points"),
    [
        ({"13": 14}, 1),
        ({"13": 15}, 2),
        ({"13": 14, "18": 1}, 2),
        ({"13": 14, "19": 1}, 3),
        ({"6": 14, "bar": 1}, 3),
    ],
)
def test_what_a_game_is_worth(black, points):
    match = play(thrown({"2": 1}, black, [4, 3]), "2/off")
    assert (list(match.result.winners), list(match.result.scores)) == ([0], [points, 0])


def test_a_double_is_played_four_times():
    match = play(thrown({"24": 2}, {"13": 2}, [2, 2]), "24/22, 22/20, 20/18")
    assert match.to_move == 0
    assert play(match, "24/22").to_move == 1


def test_both_dice_must_be_played_if_they_can():
    # The 6 can be played only by the back stone, and only after it has moved 1.
    match = thrown({"24": 1, "4": 1}, {"7": 2}, [6, 1])
    assert match.legal_moves() == ["24/23"]
    assert match.refusal("4/3").key == "why.whole-throw"


def test_of_one_die_the_higher_is_played():
    assert thrown({"24": 1}, {"8": 2}, [6, 1]).legal_moves() == ["24/18"]


def test_a_play_that_bears_off_the_last_stone_is_whole():
    assert set(thrown({"2": 1}, {"13": 2}, [4, 1]).legal_moves()) == {"2/off", "2/1"}


def test_a_hit_stone_goes_on_the_bar_and_comes_in_first():
    match = play(thrown({"8": 2}, {"20": 1, "6": 2}, [3, 1, 2, 1]), "8/5, 8/7, throw")
    assert set(match.legal_moves()) == {"bar/23", "bar/24"}
    assert match.refusal("6/4").key == "why.enter-first"


def test_a_higher_die_bears_off_only_from_the_highest_point():
    match = thrown({"5": 1, "2": 2}, {"13": 2}, [4, 4])
    assert match.legal_moves() == ["5/1"]
    assert match.refusal("2/off").key == "why.higher-first"
    assert thrown({"7": 1, "2": 2}, {"13": 2}, [2, 2]).refusal("2/off").key == "why.not-home"


def test_the_taker_owns_the_cube_and_it_multiplies():
    position = {"white": {"2": 1}, "black": {"13": 15}}
    match = play(Match.new("backgammon", options=CLUB, position=position, dice=[4, 3]), "double")
    assert (match.to_move, match.legal_moves()) == (1, ["take", "drop"])
    assert play(match, "take").legal_moves() == ["throw"]
    assert list(play(match, "throw, 2/off").view(0).scores) == [4, 0]


def test_the_game_after_a_first_match_point_has_no_cube_and_the_next_has():
    position = {"white": {"2": 1}, "black": {"13": 14}, "scores": [3, 0]}
    match = play(Match.new("backgammon", options=CLUB, position=position, dice=[3, 1]), "double, drop")
    assert list(match.view(0).scores) == [4, 0]
    assert play(match, "throw, 8/5, 6/5").legal_moves() == ["throw"]
    position = {"white": {"13": 14}, "black": {"2": 1}, "scores": [4, 0], "crawford": True, "to_move": 1}
    match = Match.new("backgammon", options=CLUB, position=position, dice=[4, 3, 3, 1])
    assert play(match, "throw, 2/off, throw, 8/5, 6/5").legal_moves() == ["throw", "double"]
    assert suggest(match, "sharp") == "double"


def test_a_single_game_has_no_cube():
    match = Match.new("backgammon", options={"cube": "on"}, dice=[3, 1])
    assert play(match, "throw, 8/5, 6/5").legal_moves() == ["throw"]


@pytest.mark.parametrize(
    "change",
    [
        {"white": {}},
        {"white": {"6": 16}},
        {"white": {"25": 1}},
        {"black": {"19": 1}},
        {"scores": [5, 0]},
        {"cube": 3},
    ],
)
def test_impossible_positions_are_refused(change):
    with pytest.raises(ValueError, match="position"):
        Match.new("backgammon", options=CLUB, position={"white": {"6": 2}, "black": {"6": 2}} | change)


def test_the_players_whole_plays_are_those_of_the_rules():
    def ends(stones, dice):
        hops = board.legal_hops(stones, dice).values()
        return {
            end for hop in hops for end in ends(board.after(stones, hop), board.without(dice, hop.die))
        } or {stones}

    for match in random_match("backgammon", seed=3):
        if len(match.game.unplayed) in (2, 3) and Random(len(match.played)).random() < 0.5:
            stones, dice = match.game.stones, match.game.unplayed
            assert set(board.plays(stones, dice)) == ends(stones, dice)


@pytest.mark.parametrize(("distance", "throws"), [(1, 11), (6, 17), (7, 6), (12, 3), (13, 0)])
def test_the_hint_counts_shots_as_the_books_do(distance, throws):
    stones = board.Stones(board.side_with({1 + distance: 1}), board.side_with({24: 1}))
    assert hitting_throws(stones) == throws


@pytest.mark.parametrize(("dice", "point"), [([3, 1], 5), ([6, 1], 7), ([4, 2], 4)])
def test_sharp_opens_by_making_the_point(dice, point):
    advice = Question.about(play(Match.new("backgammon", dice=dice), "throw"), "sharp", 0).answer()
    assert (advice.reason.key, advice.reason.get("point")) == ("hint.makes", point)


def test_a_hopeless_double_is_dropped_and_an_idle_one_taken():
    lost = {"white": {"2": 2}, "black": {"6": 10}}
    assert suggest(play(Match.new("backgammon", options=CLUB, position=lost), "double"), "sharp") == "drop"
    match = play(Match.new("backgammon", options=CLUB, dice=[3, 1]), "throw, 8/5, 6/5")
    assert suggest(match, "sharp") == "throw"
    assert suggest(play(match, "double"), "sharp") == "take"
