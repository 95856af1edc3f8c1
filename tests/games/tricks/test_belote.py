from compendium import Match
from compendium.games.tricks.belote.count import FOURS, Count, declarations, settle
from compendium.games.tricks.belote_bridge.rules import FOURS_AT_NO_TRUMPS
from tests.games.tricks.deals import A_SUIT_EACH, belote_scores, declared, scores_after_the_deal, suit_each
from tests.helpers import play


def test_ranks_and_points():
    game = suit_each("belote", "take").game
    assert game.ranking.winner(["QS", "KS", "AS", "9S"]) == 2
    assert game.ranking_for("S").winner(["KD", "JD", "7S", "AD"]) == 2
    assert game.points(["JH", "KH", "QS", "AS"]) == 38
    assert game.points(game.pack) + 10 == 162


def test_the_takers_need_more_and_a_tie_waits():
    assert belote_scores(82, 80) == ([82, 80], 0)
    assert belote_scores(80, 82) == ([0, 162], 0)
    assert belote_scores(81, 81) == ([0, 81], 81)
    assert belote_scores(90, 72, declared=[0, 20]) == ([0, 182], 0)
    assert settle([Count(50, belotes=20), Count(112)], 0).scores == [20, 162]


def test_waiting_points_go_to_the_next_winners():
    match = Match.new("belote", packs=[A_SUIT_EACH], options={"declarations": "off"})
    match.game.waiting = 81
    assert scores_after_the_deal(play(match, "take"))[:2] == (252 + 20 + 81, 0)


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
    assert scores_after_the_deal(suit_each("belote", "take"))[:2] == (252 + 20 + 2 * 120, 0)
    assert scores_after_the_deal(suit_each("belote", "take", declarations="off"))[:2] == (272, 0)


def test_only_the_winners_declarations_are_shown():
    piles = suit_each("belote", "take, JH, JS, JC, JD").view(None).piles
    assert ["??" in piles[f"hand {seat}"] for seat in range(4)] == [False, True, False, True]
