from compendium import Match
from tests.helpers import play

ALL_BUT_TWO_LEGS = ["body", "head", "ear", "ear", "tail", "leg", "leg"]


def thrown(dice, position=None, **options):
    match = Match.new("draw-the-pig", 2, {"first": "seat", **options}, dice=dice, position=position)
    return play(match, ",".join(["throw"] * (len(dice) // 2)))


def test_nothing_counts_without_a_body():
    match = thrown([6, 1])
    assert (match.view(None).scores, match.to_move) == ((0, 0), 1)


def test_a_first_turn_of_six_parts():
    match = thrown([4, 5, 6, 1, 1, 1, 5, 3, 6, 3])
    assert (match.view(None).scores, match.to_move) == ((6, 0), 1)


def test_only_missing_parts_are_drawn_and_the_ninth_wins():
    assert thrown([5, 1], [ALL_BUT_TWO_LEGS, []]).view(0).scores == (8, 0)
    result = thrown([5, 1, 1, 1], [ALL_BUT_TWO_LEGS, []]).result
    assert (result.winners, result.scores) == ((0,), (9, 0))


def test_ears_may_need_a_head():
    rule = {"ears-need-head": "on"}
    assert thrown([3, 4], [["body"], []]).view(0).scores == (2, 0)
    assert thrown([3, 4], [["body"], []], **rule).view(0).scores == (1, 0)
    assert thrown([3, 4], [["body", "head"], []], **rule).view(0).scores == (3, 0)
