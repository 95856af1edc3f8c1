from tests.games.tricks.deals import belote_scores, scores_after_the_deal, suit_each


def test_the_bridge_auction():
    assert suit_each("belote-bridge", "pass").legal_moves() == ["pass", "hearts", "no trumps", "all trumps"]
    assert len(suit_each("belote-bridge", "pass, pass, pass, pass").legal_moves()) == 7
    assert suit_each("belote-bridge", "hearts").legal_moves() == [
        "pass",
        "spades",
        "no trumps",
        "all trumps",
        "double",
    ]
    assert suit_each("belote-bridge", "hearts, double").legal_moves()[-1] == "redouble"
    assert suit_each("belote-bridge", "hearts, double, spades, pass, pass, pass").game.factors() == (4, 1)
    assert suit_each("belote-bridge", "hearts, double, redouble").game.playing


def test_bridge_multipliers():
    assert belote_scores(100, 62, multiplier=3) == ([300, 186], 0)
    assert belote_scores(100, 62, multiplier=3, doubling=2) == ([600, 186], 0)
    assert belote_scores(62, 100, multiplier=3, doubling=2) == ([0, 972], 0)
    assert belote_scores(2 * 70, 2 * 60, multiplier=5) == ([700, 600], 0)


def test_no_trumps_and_all_trumps():
    def capot(contract):
        return scores_after_the_deal(
            suit_each("belote-bridge", f"{contract}, pass, pass, pass", declarations="off")
        )[:2]

    assert capot("no trumps") == (5 * (260 + 90), 0)
    assert capot("all trumps") == (6 * (258 + 90 + 40), 6 * 40)
