from compendium import Match
from compendium.engine.script import dealt
from tests.games.tricks.deals import EUCHRE_HANDS, scores_after_the_deal
from tests.helpers import play


def three(moves, scores=(0, 0, 0)):
    pack = dealt(*EUCHRE_HANDS[:3], then="AD KD 9H")
    return play(Match.new("euchre-three", packs=[pack], position={"scores": scores}, seed=1), moves)


def test_for_three_all_five_score_four_or_two_after_looking():
    assert scores_after_the_deal(three("order, 9C, play")) == (4, 0, 0)
    assert scores_after_the_deal(three("order, 9C, look, AD, KD")) == (2, 0, 0)


def test_for_three_both_defenders_score_and_the_higher_wins():
    match = three("pass, pass, order, 9C, play", scores=(8, 9, 3))
    assert scores_after_the_deal(match) == (10, 11, 3)
    assert match.result.winners == (1,)
