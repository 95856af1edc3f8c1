from statistics import mean

import pytest

from compendium import Match
from compendium.games.dice.ten.player import throws_under
from compendium.players import Question
from tests.games.dice.aids import Example
from tests.helpers import played_out


@pytest.mark.parametrize(
    "example",
    [
        Example("432", (42, 56, 52), moves="stake 3, stake 1"),
        Example("433", (54, 47, 49), moves="stake 3, stake 1"),
        Example("432", (0, 53, 52), [1], [5, 50, 50], "stake 3, stake 1"),
        Example("666", (53, 0), [0], [50, 3], "stake 3"),
        Example("433", (47, 53), moves="stake 3", payout="1", bank_wins_from="11"),
        Example("666 " * 5, (55, 45), [0], moves="stake 1, " * 4 + "stake 1", rounds="5"),
    ],
    ids=str,
)
def test_example(example):
    example.check("ten")


@pytest.mark.parametrize(("payout", "share"), [("2", 0.4), ("1", 0.8)])
def test_how_often_the_banker_wins_ten(payout, share):
    options = {"first": "seat", "payout": payout}
    results = [played_out("ten", players=2, options=options, seed=seed).result for seed in range(200)]
    assert mean(0 in result.winners for result in results) == pytest.approx(share, abs=0.08)


def test_three_dice_are_under_ten_three_times_in_eight():
    assert (throws_under(10), throws_under(11)) == (81, 108)


@pytest.mark.parametrize(("payout", "move"), [("2", "stake 3"), ("1", "stake 1")])
def test_ten_is_staked_to_finish_ahead_and_only_if_it_pays(payout, move):
    # At 2 to 1 a win closes the gap by four times the stake, so 58 in five rounds needs the top stake.
    options = {"payout": str(payout), "rounds": "5"}
    match = Match.new("ten", 2, options, position=[79, 21])
    advice = Question.about(match, "sharp", 0).answer()
    assert (advice.move, advice.reason.get("n")) == (move, 38)
