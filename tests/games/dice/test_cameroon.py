import pytest

from tests.games.clicks import clicked
from tests.games.dice.aids import scores, table, usual_rounds
from tests.helpers import play


@pytest.mark.slow
def test_how_many_rounds_sensible_play_takes():
    assert usual_rounds("cameroon", 2, {"rounds": "unlimited"}) == pytest.approx(55 / 2, rel=0.2)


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
    assert clicked(match, "bet", "score cake") == ("bet cake",)
    assert "keep 4 1" not in play(match, "bet cake").legal_moves()


def test_cameroon_ends_when_every_row_is_closed():
    limits = {"ones": 6, "twos": 12, "threes": 18, "fours": 24, "fives": 30, "sixes": 36}
    closed = [[1, row, n] for row, n in (limits | {"small": 15, "big": 20, "full": 28}).items()]
    match = table(
        "cameroon", "12346 33333", "throw, pass, throw, score cake", position=closed, rounds="unlimited"
    )
    assert match.result.scores == (0, 219)
