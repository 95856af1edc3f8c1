import pytest

from compendium.games.dice.one_to_sixteen.rules import sums
from tests.games.clicks import clicked, last_click
from tests.games.dice.aids import THROWS, scores, table, usual_rounds
from tests.helpers import play


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "rounds"),
    [({"rounds": "unlimited"}, 46), ({"rounds": "unlimited", "order": "ascending"}, 94)],
)
def test_how_many_rounds_sensible_play_takes(options, rounds):
    assert usual_rounds("one-to-sixteen", 1, options) == pytest.approx(rounds, rel=0.2)


def test_the_sums_of_a_throw():
    assert sorted(sums((1, 3, 6))) == list(range(1, 11))
    assert sorted(sums((2, 2, 2))) == [2, 4, 6]
    assert sorted(sums((5, 5, 6))) == [1, 4, 5, 6, 10, 11, 16]
    assert sum(16 in sums(dice) for dice in THROWS) == 6
    assert table("one-to-sixteen", "556", "throw, cross 1", order="ascending").legal_moves() == ["done"]


def test_the_player_builds_each_sum():
    match = table("one-to-sixteen", "136", "throw, cross 9")
    assert clicked(match, "plus 2", "plus 1", "minus 0", "cross") == ("cross 8",)
    refused = last_click(match, "plus 2", "plus 1", "cross").refused
    assert match.why_not(refused, "en") == "That makes 9, which you cannot cross off now."
    assert scores(play(match, "done")) == (1, 0)


def test_a_full_card_wins_at_once():
    match = table("one-to-sixteen", "556", "throw, cross 16", position=[list(range(1, 16)), []])
    assert (match.result.winners, match.result.scores) == ((0,), (16, 0))
