from collections import Counter

import pytest

from compendium import Match, suggest
from compendium.layout import Figure
from tests.games.boards.aids import NINE_POINTS, perfts, set_out, shuffle
from tests.games.clicks import clicked, last_click, layout_of
from tests.helpers import play


def placing(white, black):
    return set_out("mill", white, black, tally=[5, 5])


def beginning_with(match, text):
    return sorted(move for move in match.legal_moves() if move.startswith(text))


@pytest.mark.parametrize(
    ("game", "options", "counts"),
    [
        ("mill", {}, [24, 552, 12144]),
        ("simple-mill", {}, [24, 552, 12144]),
        pytest.param("mill", {}, [24, 552, 12144, 255024], marks=pytest.mark.slow),
        ("simple-mill", NINE_POINTS, [8, 64, 448, 2688]),
        ("lightning-mill", {}, [16, 240, 3360, 43680]),
    ],
)
def test_perft(game, options, counts):
    assert perfts(Match.new(game, options=options), len(counts)) == counts


def test_a_mill_takes_a_loose_stone_unless_all_stand_in_mills():
    assert beginning_with(placing("a1 d1 c5", "b2 d2 f2 g7"), "g1") == ["g1xg7"]
    assert beginning_with(placing("a1 d1 c5", "b2 d2 f2"), "g1") == ["g1xb2", "g1xd2", "g1xf2"]


def test_two_mills_at_once_take_one_stone():
    assert beginning_with(placing("d1 g1 a4 a7", "b2 e5"), "a1") == ["a1xb2", "a1xe5"]


def test_a_mill_counts_again_when_it_is_reopened_and_a_slide_along_it_is_none():
    match = play(set_out("mill", "a1 d1 g1 e5", "b6 d6 f4 c4"), "d1-d2, c4-c5")
    assert "d2-d1xb6" in match.legal_moves()
    assert "d1-g1" in set_out("mill", "a1 d1 e5", "b6 d6 f4").legal_moves()


def test_being_blocked_or_down_to_two_loses():
    assert set_out("mill", "a1 d1 g1 a4", "d2 g4 b4 a7").result.winners == (1,)
    assert play(set_out("mill", "a1 d1 g4", "b6 d6 f4"), "g4-g1xf4").result.winners == (0,)
    assert play(set_out("mill", "a1 d1", "b6 d6", tally=[2, 2]), "g1xb6").result is None


@pytest.mark.parametrize(
    ("white", "flying", "count"), [("a1 d1 e5", "off", 5), ("a1 d1 e5", "on", 51), ("a1 d1 e5 g7", "on", 7)]
)
def test_only_three_stones_fly_and_only_by_the_house_rule(white, flying, count):
    match = set_out("mill", white, "b2 d6 f4 c4", {"flying": flying})
    assert len({move.partition("x")[0] for move in match.legal_moves()}) == count


@pytest.mark.parametrize("game", ["mill", "lightning-mill", "simple-mill"])
def test_the_third_time_a_position_stands_is_a_draw(game):
    match = shuffle(set_out(game, "b2 e3 c5", "f6 d3 b4"), "b2-d2, f6-d6, d2-b2, d6-f6", 7)
    assert match.result is None
    assert play(match, "d6-f6").result.outcome == "drawn"


@pytest.mark.parametrize("game", ["mill", "lightning-mill", "simple-mill"])
def test_fifty_quiet_slides_draw_and_the_last_ten_are_counted_down(game):
    match, seen, counted = set_out(game, "b2 e3 c5", "f6 d3 b4"), Counter(), []
    while match.result is None:
        rules, position = match.game.rules, match.game.position
        seen[position] += 1
        counted.append(layout_of(match).status.key == "countdown")
        after = {text: rules.after(position, move) for text, move in match.game.legal().items()}
        match.play(min(after, key=lambda text: (not rules.moves(after[text]), seen[after[text]])))
    assert (match.result.outcome, counted) == ("drawn", [False] * 40 + [True] * 10)


@pytest.mark.parametrize(
    ("hands", "attempt", "reason"),
    [
        (3, "b2", "taken"),
        (3, "a1-a4", "placed them all"),
        (3, "d4", "marked points"),
        (3, "g1", "choose a rival stone"),
        (3, "g1xb2", "in a mill is safe"),
        (3, "a4xg7", "no mill"),
        (0, "a1-a7", "next point"),
        (0, "a1-d1", "taken"),
        (0, "g7", "opponent's"),
        (0, "g4 g1 a1", "choose a rival stone"),
    ],
)
def test_refusals(hands, attempt, reason):
    assert reason in set_out("mill", "a1 d1 g4", "b2 d2 f2 g7", tally=[hands] * 2).why_not(attempt, "en")


def test_a_closed_mill_is_lit_and_stays_through_a_wrong_choice_of_stone():
    match = set_out("mill", "a1 d1 g4", "b2 d2 f2 g7")
    board = next(part for part in layout_of(match, "g4", "g1").parts if isinstance(part, Figure))
    assert len(board.state.lit) == 1
    assert last_click(match, "g4", "g1", "b2").refused == "g4 g1 b2"
    assert clicked(match, "g4", "g1", "b2", "g7") == ("g4-g1xg7",)


def test_the_computer_blocks_a_mill():
    assert suggest(play(Match.new("mill"), "a1, d6, d1")) == "g1"
