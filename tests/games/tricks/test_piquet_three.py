from tests.games.tricks.deals import called, counts
from tests.helpers import play


def test_for_three_only_the_dealer_exchanges_and_a_repique_adds_40():
    hands = (
        "AS KS QS JS TS 9S 8S AH AD AC",
        "7S JH 9H 7H KD JD 9D QC TC 8C",
        "TH 8H QD TD 8D 7D KC JC 9C 7C",
    )
    match = called("piquet-three", hands)
    assert match.to_move == 2
    assert counts(play(match, "done")) == [7 + 17 + 14 + 40, 0, 0]
