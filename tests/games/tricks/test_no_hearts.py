import pytest

from tests.games.tricks.deals import begun
from tests.helpers import play, played_out

HANDS = (
    "AH 7H 9C TS QS 8S JD KS",
    "JS 8H 9H TH JH QH KH 7S",
    "7C 8C TC JC QC KC AC 9S",
    "AS 7D 8D 9D TD QD KD AD",
)


@pytest.mark.parametrize(("players", "sums"), [(4, [-8, -16, -20, -20, 64]), (3, [-8, -20, -20, -20, 64])])
@pytest.mark.parametrize("rounds", [1, 2])
def test_what_the_deals_sum_to(players, sums, rounds):
    match = played_out("no-hearts", players=players, options={"rounds": str(rounds)}, seed=1)
    assert [sum(gains) for _, gains in match.game.ledger] == sums * rounds
    assert sorted(match.game.ledger[4][1])[-2:] == [24, 40]


def test_a_heart_may_be_thrown_but_not_led():
    match = begun("no-hearts", *HANDS)
    assert set(match.legal_moves()) == set(HANDS[0].split()) - {"AH", "7H"}
    assert "may not lead a heart" in match.why_not("AH", "en")
    assert len(play(match, "9C").legal_moves()) == 8


def test_the_king_of_hearts_ends_the_fourth_deal():
    match = begun("no-hearts", *HANDS, moves="9C, KH, AC, 7D", position={"scores": [0] * 4, "deal": 4})
    assert match.game.ledger[0][1] == [0, -20, 0, 0]


def test_rows():
    match = begun("no-hearts", *HANDS, position={"scores": [0] * 4, "deal": 5})
    assert match.legal_moves() == ["JD"]
    assert not match.ask.forced
    assert "must lay" in match.why_not("pass", "en")
    assert "jack" in match.why_not("TS", "en")
    assert set(play(match, "JD, JS, JC, TD").legal_moves()) == {"TS", "QS"}
    assert "not next to" in match.why_not("KS", "en")


def test_a_pass_makes_itself():
    match = begun("no-hearts", HANDS[3], *HANDS[:3], position={"scores": [0] * 4, "deal": 5})
    assert (match.legal_moves(), match.ask.forced, match.ask.private) == (["pass"], True, False)
