"""The games in which every seat improves one hand."""

from collections import Counter
from itertools import product

import pytest

from compendium import Match, suggest
from compendium.games.dice.four_two_one import ladder
from tests.helpers import as_in_the_old_rules, play

STAND = "throw, stop"


def table(game, dice, moves, players=2, position=None, **options):
    options = {name.replace("_", "-"): str(value) for name, value in options.items()}
    options = {"first": "seat", **as_in_the_old_rules(game), **options}
    faces = [int(face) for face in dice if face.isdigit()]
    return play(Match.new(game, players, options, dice=faces, position=position), moves)


def scores(match):
    return match.view(None).scores


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("chicago", {"111": 300, "116": 260, "666": 180, "222": 6, "123": 105, "226": 64}),
        ("diagonal", {"356": 8, "555": 15, "124": 0}),
        ("pair-hunt", {"552": 5, "334": 3, "666": 24, "111": 4, "123": 0}),
        ("sequence", {"645": 6, "345": 5, "423": 4, "123": 3, "666": 0, "561": 0}),
    ],
)
def test_values(game, values):
    assert {hand: scores(table(game, hand, STAND))[0] for hand in values} == values


def test_the_leader_limits_the_throws_in_chicago():
    match = table("chicago", "142 63 222 136", "throw, keep 1, stop, throw, throw")
    assert (match.result.scores, match.result.winners) == ((163, 163), (0, 1))


def test_the_leader_sets_no_limit_in_diagonal():
    match = table("diagonal", "124 522 34 5", "throw, stop, throw, keep 5, keep 5 3")
    assert match.result.scores == (0, 13)


def test_a_series_moves_the_lead_and_counts_marks():
    match = table("chicago", "111 222 116 222 123 123", f"{STAND}, throw", rounds=3)
    assert match.to_move == 1
    assert play(match, f"{STAND}, throw, {STAND}, throw").result.scores == (2, 2)


@pytest.mark.parametrize(("call", "values", "winner"), [("low", (6, 11), 0), ("high", (105, 164), 1)])
def test_the_leader_calls_for_everybody(call, values, winner):
    match = table("anti-chicago", "123 164", "throw")
    assert match.why_not("stop", "en") == "First call high or low."
    result = play(match, f"call {call}, stop, throw").result
    assert (result.scores, result.winners) == (values, (winner,))


@pytest.mark.parametrize(
    ("dice", "moves", "winners"),
    [
        ("345 111 111 645", f"{STAND}, throw, throw, throw", (1,)),
        ("234 111 234", f"{STAND}, throw, throw, stop", (0,)),
        ("234 432", f"{STAND}, {STAND}", (0, 1)),
        ("666 561 666 123", ", ".join([STAND] * 4), (1,)),
    ],
)
def test_sequences(dice, moves, winners):
    assert table("sequence", dice, moves).result.winners == winners


@pytest.mark.parametrize(
    ("dice", "more", "points"),
    [
        ("643 554", "", (67, 0)),
        ("116 222", "", (0, 300)),
        ("666 111", "", (0, 300)),
        ("652 643 111 542", ", throw, throw", (67, 0)),
        ("652 643 153 144 222 333", ", throw" * 4, (0, 67)),
    ],
)
def test_only_the_best_zanzi_hand_scores(dice, more, points):
    match = table("zanzi", dice, f"{STAND}, throw{more}")
    assert (scores(match), match.to_move) == (points, 1)


def test_zanzi_options():
    assert table("zanzi", "111 234", f"{STAND}, throw", position=[200, 0], target=500).result.winners == (0,)
    match = table("zanzi", "234 234 111 111", "throw, throw, stop, throw", followers="at-least")
    assert match.why_not("stop", "en") == "You cannot stop yet."
    assert {"stop", "throw"} <= set(play(match, "throw").legal_moves())


def test_how_often_each_poker_hand_comes():
    game = Match.new("poker-dice", 2).game
    counts = Counter(map(game.value, product(range(1, 7), repeat=5)))
    assert [counts[kind] for kind in range(8)] == [480, 3600, 1800, 1200, 240, 300, 150, 6]


@pytest.mark.parametrize(
    "dice", ["44631 44621", "66112 55446", "11234 13456", "23456 12345", "33311 22266", "22261 22241"]
)
def test_the_first_poker_hand_is_better(dice):
    # The next round's ante has been paid too.
    assert scores(table("poker-dice", dice, "throw, throw")) == (50, 46)


def test_odd_tokens_stay_in_the_pot():
    match = table("poker-dice", "44631 44532 12346 11122 23456 66654", ", ".join(["throw"] * 6), 3, ante=1)
    assert [tokens + 1 for tokens in scores(match)] == [49, 53, 48]


def test_poker_with_rethrows():
    match = table("poker-dice", "66123 666 23456", f"throw, keep 6 6, stop, {STAND}", throws=3)
    assert scores(match) == (50, 46)


def test_the_ladders_of_421():
    assert " ".join(ladder("leaflet")).startswith(
        "421 111 666 611 555 511 444 411 333 311 222 211 654 543 432 321 665 664 663 662 661 655 653"
    )
    assert [*ladder("leaflet")][-4:] == ["332", "331", "322", "221"]
    assert [value for _, value in ladder("leaflet").values()] == [*map(int, "8766554433222222" + "1" * 40)]
    assert [*ladder("cafe")][:6] == ["421", "111", "611", "666", "511", "555"]
    assert ladder("cafe")["421"] == (0, 10)


def test_the_worst_hand_loads_and_leads():
    match = table("four-two-one", "611 654 221", "throw, throw, throw", 3)
    assert (scores(match), match.to_move) == ((0, 0, 6), 2)
    assert "stop" in table("four-two-one", "611", "throw", loading_throws=3).legal_moves()


def test_an_empty_pool_frees_the_seats_without_tokens():
    loaded = ("four-two-one", "611 654 221", "throw, throw, throw", 3, [0, 17, 0])
    assert (table(*loaded).result.scores, table(*loaded).result.winners) == ((0, 17, 4), (0,))
    match = table(*loaded, play_on="on")
    assert (match.to_move, play(match, STAND).to_move) == (2, 1)


@pytest.mark.parametrize(
    ("dice", "moves", "tokens"),
    [
        ("123 555 333 421", "throw, throw, stop, throw, throw", (21, 0)),
        ("111 111 654 111 654", "throw, throw, throw, throw, throw, stop", (20, 1)),
        ("654 654 421 665", f"{STAND}, throw, throw, throw", (16, 5)),
    ],
)
def test_unloading(dice, moves, tokens):
    match = table("four-two-one", dice, moves, position=[18, 3])
    assert (scores(match), match.result is None) == (tokens, all(tokens))


def test_unloading_ends_after_forty_rounds():
    match = table("four-two-one", "665 221" * 40, f"{STAND}, throw", position=[10, 11])
    assert play(match, ", ".join([f"{STAND}, throw"] * 38)).result is None
    assert play(match, f"{STAND}, throw").result.winners == (0,)


@pytest.mark.parametrize(
    ("game", "dice", "move"),
    [("chicago", "116", "stop"), ("diagonal", "552", "keep 5 5"), ("anti-chicago", "232", "call low")],
)
def test_the_computer_sees_the_obvious(game, dice, move):
    assert suggest(table(game, dice, "throw"), "steady") == move
