import pytest

from compendium import Match
from compendium.games.packs import PACK_52
from tests.games.cards.aids import begun
from tests.helpers import play


def test_good_riddance_does_not_go_round_and_pays_a_token_a_card():
    suits = [" ".join(rank + suit for rank in "A23456789TJQK") for suit in "HSCD"]
    match = play(begun("good-riddance", *suits, deals="1"), "KH, KS, KC, KD")
    assert match.legal_moves() == ["QH"]
    while not match.result:
        match.play(match.legal_moves()[0])
    assert match.result.scores == (3, -1, -1, -1)


@pytest.mark.parametrize(
    ("laid", "hand", "legal"), [("9H TH", "JH QH 8H 9S TS 8C", "8H 9S JH"), ("KS", "AS QS KD QD", "KD QS")]
)
def test_what_fits_in_good_riddance(laid, hand, legal):
    match = Match.new("good-riddance", 2, position={"hands": [hand.split(), ["2C"]], "laid": laid.split()})
    assert sorted(match.legal_moves()) == legal.split()


def test_each_pays_for_the_cards_they_hold():
    hands = [["KC", "KD", "KH"], ["KS"], ["QS"], ["QC", "QD"]]
    laid = [card for card in PACK_52 if not any(card in hand for hand in hands)]
    hands[0].append(laid.pop(laid.index("QH")))
    match = Match.new("good-riddance", 4, {"deals": "1"}, position={"hands": hands, "laid": laid})
    assert play(match, "QH, pass, QS").result.scores == (-3, -1, 6, -2)
