import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.tricks.belote.count import FOURS, Count, declarations, settle
from compendium.games.tricks.belote_bridge.rules import FOURS_AT_NO_TRUMPS
from tests.helpers import play

# Each seat ends with a whole suit, if seat 0 takes the 7H.
SUITS = dealt(
    "JH 9H AH TH KH",
    "JS 9S AS TS KS",
    "JC 9C AC TC KC",
    "JD 9D AD TD KD",
    then="7H QH QS QC QD 8H 8S 8C 8D 7S 7C 7D",
)


def begun(game, moves, pack=SUITS, **options):
    return play(Match.new(game, options=options, packs=[pack], seed=1), moves)


def played_on(match):
    deals = len(match.game.ledger)
    while len(match.game.ledger) == deals:
        match.play(match.legal_moves()[0])
    return match.view(None).scores


def scores(*cards, declared=None, multiplier=1, doubling=1):
    counts = [
        Count(each, declared=extra) for each, extra in zip(cards, declared or [0] * len(cards), strict=True)
    ]
    return settle(counts, 0, multiplier, doubling)[:2]


def declared(cards, fours=FOURS):
    return [each.points for each in declarations(cards.split(), "H", fours)]


def test_ranks_and_points():
    game = begun("belote", "take").game
    assert game.ranking.winner(["QS", "KS", "AS", "9S"]) == 2
    assert game.ranking_for("S").winner(["KD", "JD", "7S", "AD"]) == 2
    assert game.points(["JH", "KH", "QS", "AS"]) == 38
    assert game.points(game.pack) + 10 == 162


def test_the_takers_need_more_and_a_tie_waits():
    assert scores(82, 80) == ([82, 80], 0)
    assert scores(80, 82) == ([0, 162], 0)
    assert scores(81, 81) == ([0, 81], 81)
    assert scores(90, 72, declared=[0, 20]) == ([0, 182], 0)
    assert settle([Count(50, belotes=20), Count(112)], 0).scores == [20, 162]


def test_waiting_points_go_to_the_next_winners():
    match = Match.new("belote", packs=[SUITS], options={"declarations": "off"})
    match.game.waiting = 81
    assert played_on(play(match, "take"))[:2] == (252 + 20 + 81, 0)


def test_a_hand_is_split_for_the_most_points():
    assert declared("AS KS QS JS TS 9S 7H 8D") == [100]
    assert declared("AS KS QS JS TS 9S 8S 7S") == [100, 20]
    assert declared("JS JH JD JC QS KS AS 7H") == [200, 20]
    assert declared("8S 8H 8D 8C 7S 7H 7D 7C") == []
    assert declared("9S 9H 9D 9C AS AH AD AC", FOURS_AT_NO_TRUMPS) == [200]


def test_which_declaration_is_better():
    def best(cards):
        return declarations(cards.split(), "H", FOURS)[0].merit

    assert best("QS QH QD QC") > best("AH KH QH JH TH")
    assert best("TS TH TD TC") > best("KS KH KD KC")
    assert best("KS QS JS") > best("9H 8H 7H") > best("9S 8S 7S") == best("9D 8D 7D")


def test_capot_with_belote_and_declarations():
    # 162 + 90, a belote, and both partners' five and three in a row.
    assert played_on(begun("belote", "take"))[:2] == (252 + 20 + 2 * 120, 0)
    assert played_on(begun("belote", "take", declarations="off"))[:2] == (272, 0)


def test_only_the_winners_declarations_are_shown():
    piles = begun("belote", "take, JH, JS, JC, JD").view(None).piles
    assert ["??" in piles[f"hand {seat}"] for seat in range(4)] == [False, True, False, True]


def test_for_three_a_failed_takers_points_go_to_the_best():
    assert scores(50, 60, 30) == ([0, 110, 30], 0)
    assert scores(61, 60, 19) == ([61, 60, 19], 0)
    assert scores(31, 55, 55) == ([0, 70, 70], 0)
    assert scores(60, 60, 20) == ([0, 60, 20], 60)


@pytest.mark.parametrize(("calls", "lying"), [("take", "7D"), ("pass, pass, clubs", "JD")])
def test_for_two_the_seven_swaps_only_for_a_trump(calls, lying):
    match = begun("belote-two-three", calls, dealt("7D 7C AS KS QS JS", "AH KH QH JH TH 9H", then="JD"))
    assert (match.view(None).piles["turn-up"], len(match.view(0).hand)) == ((lying,), 9)


def test_the_bridge_auction():
    assert begun("belote-bridge", "pass").legal_moves() == ["pass", "hearts", "no trumps", "all trumps"]
    assert len(begun("belote-bridge", "pass, pass, pass, pass").legal_moves()) == 7
    assert begun("belote-bridge", "hearts").legal_moves() == [
        "pass",
        "spades",
        "no trumps",
        "all trumps",
        "double",
    ]
    assert begun("belote-bridge", "hearts, double").legal_moves()[-1] == "redouble"
    assert begun("belote-bridge", "hearts, double, spades, pass, pass, pass").game.factors() == (4, 1)
    assert begun("belote-bridge", "hearts, double, redouble").game.playing


def test_bridge_multipliers():
    assert scores(100, 62, multiplier=3) == ([300, 186], 0)
    assert scores(100, 62, multiplier=3, doubling=2) == ([600, 186], 0)
    assert scores(62, 100, multiplier=3, doubling=2) == ([0, 972], 0)
    assert scores(2 * 70, 2 * 60, multiplier=5) == ([700, 600], 0)


def test_no_trumps_and_all_trumps():
    def capot(contract):
        return played_on(begun("belote-bridge", f"{contract}, pass, pass, pass", declarations="off"))[:2]

    assert capot("no trumps") == (5 * (260 + 90), 0)
    assert capot("all trumps") == (6 * (258 + 90 + 40), 6 * 40)
