"""The worked examples of the dice games of luck. `/` only separates turns for the reader."""

import re
from itertools import product

import pytest

from compendium import Match, suggest
from compendium.games.dice.purses import shared_out
from tests.helpers import as_in_the_old_rules, play


def thrown(game, players, faces, position=None, moves="", **options):
    """Play until exactly these faces are used: the given decisions in their turn, and else throws."""
    dice = [int(face) for face in re.findall(r"\d", faces)]
    options = {name.replace("_", "-"): value for name, value in options.items()}
    options = {"first": "seat", **as_in_the_old_rules(game), **options}
    match = Match.new(game, players, options, seed=1, dice=dice, position=position)
    decisions = [move.strip() for move in moves.split(",") if move]
    while match.result is None and (match._run.checkpoint().dice_thrown < len(dice) or decisions):
        match.play(decisions.pop(0) if len(match.legal_moves()) > 1 else "throw")
    assert match._run.checkpoint().dice_thrown == len(dice)
    return match


def case(game, faces, scores, winners=None, position=None, moves="", **options):
    return pytest.param(game, faces, scores, winners, position, moves, options, id=f"{game}:{faces[:24]}")


EXAMPLES = [
    case("there-and-back", "2 5 2", (1, 0)),
    case("there-and-back", "1 2 3 / 4 4 4 / 4 5 6", (6, 1), [0]),
    case("there-and-back", "6", (6, 0), [0], [[1, 2, 3, 4, 5], []]),
    case("there-and-back", "3 6 3", (6, 0), [0], [[1, 2, 3, 4, 5], []]),
    case("there-and-back", "2 / 5", (1, 1), throws_per_turn="1"),
    case("justice", "651 / 444 / 236", (4, 4, 5)),
    case("justice", "651 / 444 / 236", (2, 2, 3), tokens="3"),
    case("justice", "555 / 663 / 123", (0, 0, 4), [0, 1], [1, 1, 4]),
    case("seesaw", "6523146 / 124", (9, -1), [0]),
    case("seesaw", "1235163 / 3322416", (7, -3), [0]),
    case("seesaw", "116 / 22316", (0, 0)),
    case("seesaw", "1246161 / 1241111", (9, -1), [0], minus="at-end"),
    case("sparrow", "6 / 1 / 4", (-1, 4, 6)),
    case("sparrow", "63 12 51 44 16 22", (16, 15), [0]),
    case("sparrow", "6 / 1 / 4", (4, 5, 0), rules="traditional"),
    case(
        "fifteen",
        "662 / 4433 / 651 / 556",
        (62, 50, 48, 40),
        moves="throw, stop, throw, stop, throw, stop, throw",
    ),
    case("fifteen", "663 / 555 / 64", (53, 52, 45), moves="throw, throw, stop"),
    case("fifteen", "664 / 566", (50, 50), [0, 1], moves="throw, throw", rounds="1"),
    case("sultan", "3 6 4 2 6", (49, 48, 53), moves="order 4"),
    case("sultan", "6 6", (44, 56), moves="order 6"),
    case("sultan", "6 5", (0, 52), position=[2, 50], moves="order 5"),
    case("sultan", "6 3 3", (47, 53), order="thrown"),
    case("sultan", "6" + " 2" * 10, (60, 40), [0], moves="order 1", rounds="10"),
    case("villain", "6651 / 23232 / 1", (17, 12, 0), [0]),
    case("villain", "44441 / 22246", (16, 16), [0, 1]),
    case("villain", "6651 / 23232", (0, 12), [1], villain_takes_all="on"),
    case("twenty-one-aces", "131162", (3, 0)),
    case("twenty-one-aces", "4121", (21, 20), [0], [19, 20]),
    case("twenty-one-aces", "21", (None, None), [0], [3, 17], count="common"),
    case("marathon", "231444512333444551", (23, 0), position=[20, 0]),
    case("marathon", "123145", (40, 0), position=[38, 0]),
    case("marathon", "23456231", (40, 0), position=[39, 0]),
    case("marathon", "151", (42, 41), [0], [40, 41]),
    case("marathon", "1 2 2 / 1", (21, 21), position=[20, 20], sprint="first-only", throws_per_turn="1"),
    case("more-or-less", "652431266 / 116126215", (17, -9), [0]),
    case("more-or-less", "116116116 / 116116115", (-12, -11), [1]),
    case("ladder", "132", (2, 0)),
    case("ladder", "656", (7, 0), position=[5, 0]),
    case("ladder", "21", (12, 11), [0], [10, 11]),
    case("big-heart", "4 / 4 / 4 / 4", (1, 1, 1)),
    case("big-heart", "2", (2, 2, 6), [2], [[2, 3], [1, 2], [1, 3, 4, 5, 6]]),
    case("big-heart", "6 / 6", (6, 6, 0), [0, 1], [[1, 2, 3, 4, 5]] * 2 + [[]], ending="last-loses"),
    case("hundred-percent", "66 / 56 / 11 / 33", (36, 11, 1, 9)),
    case("hundred-percent", "44", (100, 99), [0], [84, 99]),
    case("hundred-percent", "66 / 11", (24, 4), doubles="doubled"),
    case("division", "534 / 453 / 611 / 126 / 644", (1, 1, 1, 0, 0)),
    case("division", "235", (10, 9), [0], [9, 9]),
    case("doubles", "55 / 11 / 65", (10, 2, 0)),
    case("doubles", "66 33 12 33 45 11 26 35 14 62", (12, 14), [1], rounds="5"),
    case("heaven-and-hell", "62 / 11 / 34 / 66", (86, 32, 77, 122)),
    case("black-rider", "56 65", (None,) * 3, [1], [6, 1, 0]),
    case("black-rider", "", (None,) * 2, [0], [10, 0]),
    case(
        "death-leap",
        "65 66 31 3 1",
        (None,) * 3,
        [0, 2],
        moves="limit 30" + ", throw 2" * 3 + ", throw 1" * 2,
    ),
    case("death-leap", "66 66 33 56", (None,) * 2, [0], moves="limit 40" + ", throw 2" * 4),
    case("death-leap", "66 66 33", (None,) * 2, [1], moves="limit 30" + ", throw 2" * 3, exact="loses"),
    case(
        "death-leap",
        "66 66 66",
        (None,) * 3,
        moves="limit 30" + ", throw 2" * 3 + ", limit 31",
        ending="knockout",
    ),
    case("sun", "11", (75, 38, 37), [0], {"open": [[2], [2, 3, 4], [2, 3]], "strokes": [3, 1, 1]}),
    case("sun", "11", (57, 47, 48, 48), [0], {"open": [[2]] * 4, "strokes": [1] * 4}),
    case("sun", "11", (100, 0), [0], {"open": [[2], [2, 3]], "strokes": [7, 1]}),
    case(
        "sun",
        "11",
        (62, 38),
        [0],
        {"open": [[2], [2, 3]], "strokes": [1, 1]},
        open_numbers="finisher-collects",
    ),
    case("pentagram", "53 / 55 / 23 / 64", (5, 25, 0, 0)),
    case("twigs", "35 / 55 / 33 / 16", (6, 8, 4, 0)),
    case("twigs", "31 52 33 46 12 24", (6, 4), [0]),
    case("long-live-eleven", "34 66 46 56", (70, 34, 46), [0], rounds="1"),
    case("long-live-eleven", "34 66 46 56", (67, 31, 43)),
    case("long-live-eleven", "11 66", (76, 0), position=[88, 12]),
    case("long-live-eleven", "66", (35, 47), twelve="pays-12"),
    case("one-equals-two", "426 415 624 336 112 222 124", (6, 5, 6, 6, 2, 0, 0)),
    case("ten-out-of-ten", "622 551 123 / 666 564 / 444 334", (None,) * 3, [2]),
    case("double-six", "666 666 666 551 111", (None,) * 3, [0, 2]),
    case("double-six", "666 666 666 444 / 666 666 666 444", (None,) * 3, [1], knockout="on"),
    case("four-leaf-clover", "123 566 551 334 444 111", (6, 0, 4)),
    case("four-leaf-clover", "123 566 551 334 444 111 / 444 633 221 / 123 666", (6, 1, 4), [0]),
    case("thirteen", "666 111", (39, 36)),
    case("thirteen", "661 554 444", (45, 43, 62)),
    case("thirteen", "444 551", (50, 39)),
    case("matches", "126", (7, 11, 10, 11)),
    case("matches", "126", (0, 1, 4), position=[2, 0, 4]),
    case("matches", "216", (0, 0, 4), [2], [1, 0, 4]),
    case("matches", "666", (0, 3), [0], matches="3", last_holder="loses"),
    case("pairs-and-triples", "552 343 666 111", (5, 3, 24, 4)),
    case("pairs-and-triples", "552 666 343 123 111 245", (12, 24), [1]),
    case("evens", "256 444 135", (8, 12, 0)),
    case("evens", "256", (5, 0), count="odd"),
    case("evens", "621", (104, 98), [0], [96, 98]),
    case("evens", "621", (50, 0), [0], [42, 0], target="50"),
    case("progression", "226 444 / 414 246 / 666 612", (30, 10), [0]),
    case("progression", "226 444 / 414 246 / 666 612 / 246", (32, 10), laps="3"),
]


@pytest.mark.parametrize(("game", "faces", "scores", "winners", "position", "moves", "options"), EXAMPLES)
def test_example(game, faces, scores, winners, position, moves, options):
    match = thrown(game, len(scores), faces, position, moves, **options)
    assert match.view(None).scores == scores
    assert (match.result and list(match.result.winners)) == winners


def test_black_rider_strokes():
    assert thrown("black-rider", 3, "12 21 66").game.points == [1, 1, 0]
    assert thrown("black-rider", 3, "56 65", [6, 5, 0]).game.points == [5, 4, 0]


def test_sun_turns():
    match = thrown("sun", 2, "34 / 55 / 61 26 25 44")
    assert (match.to_move, match.game.strokes) == (1, [3, 0])


def test_45_of_216_throws_balance():
    game = Match.new("one-equals-two").game
    assert sum(game.value(dice) > 0 for dice in product(range(1, 7), repeat=3)) == 45


def test_a_short_payer_deals_tokens_round():
    assert shared_out(5, {1: 6, 2: 2}) == {1: 3, 2: 2}
    assert shared_out(7, {1: 5, 2: 5}) == {1: 4, 2: 3}


@pytest.mark.parametrize(
    ("game", "players", "least", "most"),
    [
        ("twenty-one-aces", 4, 60, 80),
        ("ladder", 4, 55, 80),
        ("long-live-eleven", 4, 45, 65),
        ("matches", 4, 60, 80),
    ],
)
def test_the_usual_length_in_turns(game, players, least, most):
    turns = 0
    for seed in range(60):
        match = Match.new(game, players, {"first": "seat"}, seed)
        while match.result is None:
            match.play("throw")
            turns += 1
    assert least < turns / 60 < most


def test_the_computer_goes_by_the_odds():
    assert suggest(thrown("fifteen", 2, "662", moves="throw"), "steady") == "stop"
    assert suggest(thrown("fifteen", 2, "663 / 64", moves="throw"), "steady") == "throw"
    near_the_edge = play(
        Match.new("death-leap", options={"first": "seat"}, dice=[6] * 4), "limit 30, throw 2, throw 2"
    )
    assert suggest(near_the_edge, "steady") == "throw 1"
