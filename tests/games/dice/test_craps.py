import pytest

from compendium.games.dice.craps.player import shooters_chance
from compendium.games.dice.craps.rules import true_odds
from tests.games.dice.aids import Example, thrown


@pytest.mark.parametrize(
    "example",
    [
        Example("56", (55, 52, 43), moves="stake 5, stake 2"),
        Example("56 66", (54, 52, 44), moves="stake 5, stake 2, stake 1, pass"),
        Example("56 66 / 11", (55, 51, 44), moves="stake 5, stake 2, stake 1, pass, stake 1, pass"),
        Example("22 66 53 31", (64, 36), moves="stake 2, stake 5, stake 1"),
        Example("45 61", (41, 59), moves="stake 5, stake 2, stake 2"),
        Example("45 36", (55, 45), moves="stake 5", side_bets="off"),
        Example(
            "22 22", (51, 55, 44), moves="stake 1, pass, pass, pass, stake 2, stake 1", side_bets="everyone"
        ),
        Example("56", (52, 51, 0), None, [50, 50, 3], "stake 5, stake 1"),
        Example("66", (45, 55, 0), None, [50, 50, 0], "stake 5"),
    ],
    ids=str,
)
def test_example(example):
    example.check("craps")


def test_craps_keeps_the_dice_with_a_winner_and_remembers_the_stake():
    match = thrown("craps", 2, "56", moves="stake 2")
    assert (match.to_move, match.game.stakes.habits["main", 0]) == (0, "stake 2")
    assert "pass" not in match.legal_moves()


def test_craps_odds():
    pays = {point: [true_odds(point, stake) for stake in (1, 2, 5)] for point in (4, 5, 6, 8, 9, 10)}
    assert pays == {4: [2, 4, 10], 10: [2, 4, 10], 5: [1, 3, 7], 9: [1, 3, 7], 6: [1, 2, 6], 8: [1, 2, 6]}
    assert shooters_chance() == pytest.approx(244 / 495)
