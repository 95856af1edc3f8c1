import pytest

from tests.games.clicks import clicked
from tests.games.dice.aids import table


def test_the_numbers_of_a_throw():
    match = table("thousand", "356", "throw")
    assert match.legal_moves() == [f"write {n}" for n in (356, 365, 536, 563, 635, 653)]
    assert clicked(match, "die 2", "die 0", "die 1") == ("write 635",)
    assert len(table("thousand", "225", "throw").legal_moves()) == 3
    assert table("thousand", "222", "throw").to_move == 1


@pytest.mark.parametrize(
    ("first", "over", "distances", "winners"),
    [(356, "allowed", (1, 2), (0,)), (355, "allowed", (2, 2), (0, 1)), (355, "loses", (2, 2), (0,))],
)
def test_nearest_to_a_thousand(first, over, distances, winners):
    numbers = [first, 365, 412, 421, 231, 216]
    result = table(
        "thousand", str(numbers), ", ".join(f"throw, write {n}" for n in numbers), over=over
    ).result
    assert (result.scores, result.winners) == (distances, winners)
