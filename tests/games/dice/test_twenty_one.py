import pytest

from tests.games.dice.aids import table


@pytest.mark.parametrize(
    ("dice", "moves", "totals", "winners"),
    [
        ("345 665 26 32 1", "throw, throw, throw, throw, throw", (21, 22), (0,)),
        ("345 665 26 32 2", "throw, throw, throw, throw, throw", (22, 22), (0, 1)),
        ("666 665 23 32", "throw, throw, throw, throw", (23, 22), (1,)),
        ("345 665 345 26 32 26", "throw, " * 6 + "stop, stop", (20, 22, 20), (0, 2)),
    ],
)
def test_twenty_one(dice, moves, totals, winners):
    result = table("twenty-one", dice, moves, len(totals)).result
    assert (result.scores, result.winners) == (totals, winners)


@pytest.mark.parametrize(("early", "moves"), [("off", ["throw"]), ("on", ["throw", "stop"])])
def test_the_two_dice_may_be_refused_only_by_option(early, moves):
    assert table("twenty-one", "665 111", "throw, throw", stand_early=early).legal_moves() == moves
