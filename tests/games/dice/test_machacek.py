import pytest

from compendium import Match, suggest
from compendium.games.dice.machacek.player import chance_to_beat
from tests.helpers import play


def played(lives, dice, moves, **options):
    return play(Match.new("machacek", len(lives), options, position=lives, dice=dice), moves)


@pytest.mark.parametrize(("before", "choices"), [("", 21), ("65", 7), ("21", 1)])
def test_how_many_claims_are_open(before, choices):
    moves = f"throw, claim {before}, believe, throw" if before else "throw"
    assert len(played([3, 3], [4, 5, 3, 1], moves).legal_moves()) == choices


@pytest.mark.parametrize(("claim", "lives", "starter"), [(53, [3, 2], 1), (54, [3, 2], 1), (11, [2, 3], 0)])
def test_who_pays_and_then_starts(claim, lives, starter):
    match = played([3, 3], [4, 5], f"throw, claim {claim}, liar")
    assert (list(match.view(0).scores), match.to_move) == (lives, starter)


def test_only_the_thrower_sees_the_dice_and_a_believed_cup_is_never_shown():
    match = played([3, 3], [4, 5, 3, 1], "throw, claim 54")
    assert [match.view(seat).dice for seat in (0, 1, None)] == [(4, 5), (), ()]
    play(match, "believe, throw")
    assert [match.view(seat).dice for seat in (0, 1, None)] == [(), (3, 1), ()]


def test_a_doubted_mia_may_cost_two():
    options = {"top-costs": "2"}
    assert list(played([3, 3], [1, 2], "throw, claim 21, liar", **options).view(0).scores) == [3, 1]
    assert list(played([1, 3], [1, 3], "throw, claim 21, liar", **options).result.scores) == [0, 3]


def test_the_seat_after_one_that_is_out_starts_and_places_follow_the_going():
    match = played([1, 1, 1], [3, 1, 3, 1], "throw, claim 66, liar")
    assert match.to_move == 1
    play(match, "throw, claim 31, liar")
    assert list(match.result.places) == [3, 1, 2]


def test_half_of_all_throws_beat_54():
    assert chance_to_beat(54) == pytest.approx(0.5)


def test_sharp_tells_the_truth_when_it_can_and_doubts_what_it_could_not_beat():
    assert suggest(played([3, 3], [6, 4], "throw"), "sharp") == "claim 64"
    assert suggest(played([3, 3], [6, 4], "throw, claim 41"), "sharp") == "believe"
    assert (
        suggest(played([3, 3], [6, 4, 3, 1], "throw, claim 55, believe, throw, claim 66"), "sharp") == "liar"
    )
