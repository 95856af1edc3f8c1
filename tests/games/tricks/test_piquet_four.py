from tests.games.tricks.deals import called, counts
from tests.helpers import play


def test_for_four_the_partner_counts_too_and_a_trick_scores_two():
    hands = (
        "AS KS QS JS TS 7H 7D 7C",
        "AH KH QH JH 9S 8D 9D 8C",
        "QD JD TD 8S 8H TH AC 9C",
        "7S 9H AD KD KC QC JC TC",
    )
    match = called("piquet-four", hands)
    assert counts(match) == [5 + 18, 0, 5 + 18, 0]
    assert counts(play(match, "AS, 9S, 8S, 7S"))[:2] == [25, 0]
