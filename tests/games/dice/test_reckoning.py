"""The dice games of adding up, arranging and choosing."""

from collections import Counter
from itertools import product

import pytest

from compendium import Match
from compendium.games.dice import bank, heads_or_tails
from compendium.games.dice.improving import subsets
from compendium.games.dice.one_to_sixteen import sums
from compendium.layout import Sight
from compendium.players.dice_sums import bank_average
from compendium.sitting.gestures import Gestures
from tests.games.dice.test_hands import scores, table
from tests.helpers import display_of, play

THROWS = list(product(range(1, 7), repeat=3))


def clicked(match, *spots):
    seat, moves, picked = match.to_move, match.legal_moves(), ()
    for spot in spots:
        click = Gestures(display_of(match, Sight(seat, seat, seat, moves, picked)).layout(), moves).click(
            picked, spot
        )
        picked = click.picked
    return click


@pytest.mark.parametrize(
    ("dice", "moves", "totals", "winners"),
    [
        ("345 665 26 32 1", "throw, throw, throw, throw, throw", (21, 22), (0,)),
        ("345 665 26 32 2", "throw, throw, throw, throw, throw", (22, 22), (0, 1)),
        ("666 665 23 32", "throw, throw, throw, throw", (23, 22), (1,)),
        ("345 665 345 26 32 26", "throw, " * 6 + "stop, stop", (20, 22, 20), (0, 2)),
    ],
)
def test_twenty_one(dice, moves, totals, winners):
    result = table("twenty-one", dice, moves, len(totals)).result
    assert (result.scores, result.winners) == (totals, winners)


@pytest.mark.parametrize(("early", "moves"), [("off", ["throw"]), ("on", ["throw", "stop"])])
def test_the_two_dice_may_be_refused_only_by_option(early, moves):
    assert table("twenty-one", "665 111", "throw, throw", stand_early=early).legal_moves() == moves


def test_the_numbers_of_a_throw():
    match = table("thousand", "356", "throw")
    assert match.legal_moves() == [f"write {n}" for n in (356, 365, 536, 563, 635, 653)]
    assert clicked(match, "die 2", "die 0", "die 1").moves == ("write 635",)
    assert len(table("thousand", "225", "throw").legal_moves()) == 3
    assert table("thousand", "222", "throw").to_move == 1


@pytest.mark.parametrize(
    ("first", "over", "distances", "winners"),
    [(356, "allowed", (1, 2), (0,)), (355, "allowed", (2, 2), (0, 1)), (355, "loses", (2, 2), (0,))],
)
def test_nearest_to_a_thousand(first, over, distances, winners):
    numbers = [first, 365, 412, 421, 231, 216]
    result = table(
        "thousand", str(numbers), ", ".join(f"throw, write {n}" for n in numbers), over=over
    ).result
    assert (result.scores, result.winners) == (distances, winners)


@pytest.mark.parametrize(
    ("dice", "flip", "points"),
    [("321", "3 2 1", 15), ("321", "2 1", 14), ("111", "1 1", 13), ("321", "none", 0)],
)
def test_turning_dice_over(dice, flip, points):
    assert scores(table("heads-or-tails", dice, f"throw, flip {flip}")) == (points, 0)


def test_what_turning_can_reach():
    best = Counter(
        max(heads_or_tails.value(heads_or_tails.turned(dice, places)) for places in subsets(3))
        for dice in THROWS
    )
    assert best == {15: 80, 14: 72, 13: 56, 0: 8}
    assert table("heads-or-tails", "343", "throw").to_move == 1


@pytest.mark.parametrize(
    ("dice", "operations", "points"),
    [
        ("35614", "add, throw, multiply, throw, divide", 44),
        ("45632", "add, throw, multiply, throw, subtract", 25),
        ("16324", "subtract, throw, multiply, throw", -3),
    ],
)
def test_a_deal_of_bank(dice, operations, points):
    match = table("bank", dice, f"throw, {operations}, throw")
    assert (scores(match), match.to_move) == ((0, points), 1)


def test_bank_refuses_a_remainder_and_a_used_sign():
    match = table("bank", "356", "throw, add, throw")
    assert match.why_not("divide", "en") == "8 ÷ 6 leaves a remainder."
    assert match.why_not("add", "en") == "You have used that sign in this deal."


def test_choices_in_bank_are_hidden_until_all_have_chosen():
    def seen(match):
        return match.view(0), match.log(0), vars(match.game.seen_by(0)) | {"table": None}

    one, other = (table("bank", "35", f"throw, {move}", banker_plays="on") for move in ("add", "multiply"))
    assert seen(one) == seen(other)
    assert play(one, "add").log(0) != play(other, "add").log(0)


def test_the_averages_and_length_of_bank():
    def at_random(total, unused):
        if not unused:
            return total
        means = []
        for face in range(1, 7):
            legal = bank.choices(total, unused, face) if len(unused) > 1 else unused
            ends = [at_random(bank.applied(total, o, face), [u for u in unused if u != o]) for o in legal]
            means.append(sum(ends) / len(ends))
        return sum(means) / 6

    assert round(sum(bank_average(face, tuple(bank.SIGNS)) for face in range(1, 7)) / 6, 2) == 18.89
    assert round(sum(at_random(face, [*bank.SIGNS]) for face in range(1, 7)) / 6, 2) == 5.90
    assert [Match.new("bank", players).game.rounds for players in (1, 3, 4)] == [3, 3, 1]


def test_the_sums_of_a_throw():
    assert sorted(sums((1, 3, 6))) == list(range(1, 11))
    assert sorted(sums((2, 2, 2))) == [2, 4, 6]
    assert sorted(sums((5, 5, 6))) == [1, 4, 5, 6, 10, 11, 16]
    assert sum(16 in sums(dice) for dice in THROWS) == 6
    assert table("one-to-sixteen", "556", "throw, cross 1", order="ascending").legal_moves() == ["done"]


def test_the_player_builds_each_sum():
    match = table("one-to-sixteen", "136", "throw, cross 9")
    assert clicked(match, "plus 2", "plus 1", "minus 0", "cross").moves == ("cross 8",)
    refused = clicked(match, "plus 2", "plus 1", "cross").refused
    assert match.why_not(refused, "en") == "That makes 9, which you cannot cross off now."
    assert scores(play(match, "done")) == (1, 0)


def test_a_full_card_wins_at_once():
    match = table("one-to-sixteen", "556", "throw, cross 16", position=[list(range(1, 16)), []])
    assert (match.result.winners, match.result.scores) == ((0,), (16, 0))


@pytest.mark.parametrize(
    ("dice", "row", "points"),
    [
        ("53221", "twos", 4),
        ("66662", "sixes", 24),
        ("66655", "full", 28),
        ("11111", "cake", 30),
        ("54321", "small", 15),
        ("65432", "big", 20),
    ],
)
def test_the_rows_of_cameroon(dice, row, points):
    assert scores(table("cameroon", dice, f"throw, score {row}")) == (points, 0)


def test_a_row_closes_for_everybody():
    match = table("cameroon", "66612 66666", "throw, score sixes, throw", position=[[1, "sixes", 24]])
    assert scores(match) == (12, 24)
    assert match.why_not("score sixes", "en") == "That row is closed."
    assert match.why_not("score full", "en") == "Your dice score nothing in that row."
    assert not {"pass", "bet ones"} & set(match.legal_moves())


@pytest.mark.parametrize(
    ("dice", "bet", "cost", "points"),
    [
        ("22553 5", "full, keep 5 5 2 2", "rethrown", 19),
        ("22553 4", "full, keep 5 5 2 2", "rethrown", -4),
        ("22553 4", "full, keep 5 5 2 2", "all-five", -18),
        ("44412 46", "fours, keep 4 4 4", "rethrown", 16),
        ("44412 36", "fours, keep 4 4 4", "rethrown", -9),
    ],
)
def test_bets(dice, bet, cost, points):
    assert scores(table("cameroon", f"11111 {dice}", f"throw, throw, bet {bet}", lost_bet=cost)) == (
        points,
        0,
    )


def test_only_bets_that_can_succeed_are_legal():
    match = table("cameroon", "11111 44412", "throw, throw")
    assert clicked(match, "bet", "score cake").moves == ("bet cake",)
    assert "keep 4 1" not in play(match, "bet cake").legal_moves()


def test_cameroon_ends_when_every_row_is_closed():
    limits = {"ones": 6, "twos": 12, "threes": 18, "fours": 24, "fives": 30, "sixes": 36}
    closed = [[1, row, n] for row, n in (limits | {"small": 15, "big": 20, "full": 28}).items()]
    match = table(
        "cameroon", "12346 33333", "throw, pass, throw, score cake", position=closed, rounds="unlimited"
    )
    assert match.result.scores == (0, 219)
