import pytest

from compendium import Match
from tests.games.tricks.deals import begun, played_to_the_sheet
from tests.helpers import play

ONE_SUIT_EACH = [" ".join(rank + suit for rank in "AKQJT987") for suit in "CDHS"]


@pytest.mark.parametrize(("players", "each"), [(3, 10), (4, 8), (5, 6), (6, 5), (7, 4), (8, 4)])
def test_the_deal(players, each):
    assert len(Match.new("polignac", players).view(0).hand) == each


def test_jacks_cost_their_takers_and_those_left_over_nobody():
    hands = (
        "7S 7D 7C 7H 8H 9H",
        "AS AD 8S 9C TH QH",
        "JS JD 9S TC KH AH",
        "TS 8D QS JC 8C 9D",
        "KS TD QD AC KC QC",
    )
    match = begun("polignac", *hands, then="JH KD")
    play(match, "7S, AS, JS, TS, KS, AD, JD, 8D, TD, 7D, 9C, TC, JC, AC, 7C")
    closed = played_to_the_sheet(match)
    assert closed.totals == [0, 3, 0, 0, 1]
    assert set(closed.table["stock"]) == {"JH", "KD"}


def test_only_the_suit_led_wins():
    hands = (
        "7D 7C 8C 9C 7H 8H 7S 8S",
        "JS QS KS AS TS 9S 9H TH",
        "AC KC QC JC TC JH QH KH",
        "8D 9D TD JD QD KD AD AH",
    )
    match = begun("polignac", *hands, moves="7D, JS, AC, 8D")
    assert (match.to_move, match.game.jacks(3)) == (3, ["JS"])


@pytest.mark.parametrize(("rule", "totals"), [("penalised", [5, 0, 0, 0]), ("rewarded", [0, 5, 5, 5])])
def test_the_general(rule, totals):
    assert played_to_the_sheet(begun("polignac", *ONE_SUIT_EACH, general=rule)).totals == totals


@pytest.mark.parametrize(("target", "winners"), [("10", (2,)), ("20", None)])
def test_the_lowest_total_wins(target, winners):
    match = begun("polignac", *ONE_SUIT_EACH, position={"scores": [5, 3, 1, 9]}, target=target)
    played_to_the_sheet(match)
    assert (match.result and match.result.winners) == winners
