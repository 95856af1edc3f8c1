from itertools import product

import pytest

from compendium import suggest
from compendium.games.dice.three_dice_trick.display import conjure
from compendium.games.dice.three_dice_trick.rules import working
from tests.games.dice.aids import table

DIVIDED = "throw, write, divide 37, divide 3"


@pytest.mark.parametrize(
    ("moves", "scores"),
    [(f"{DIVIDED}, answer 153", (1, 0)), (f"{DIVIDED}, answer 351", (0, 0)), ("throw, answer 153", (1,))],
)
def test_example(moves, scores):
    assert table("three-dice-trick", [1, 5, 3], moves, len(scores)).view(None).scores == scores


def test_the_magician_works_from_the_number_alone():
    match = table("three-dice-trick", (1, 5, 3), DIVIDED)
    assert (match.view(match.to_move).dice, match.view(1 - match.to_move).dice) == ((), (1, 5, 3))
    assert suggest(match) == "answer 153"


def test_the_working():
    assert working((1, 5, 3)) == (153624, 4152, 1384)
    assert working((6, 6, 6)) == (666111, 18003, 6001)
    assert working((1, 1, 1)) == (111666, 3018, 1006)


def test_the_computer_names_any_dice_and_refuses_other_numbers():
    assert all(conjure(working(faces)[-1]).dice == faces for faces in product(range(1, 7), repeat=3))
    assert {conjure(number).text.key for number in (1385, 1447, 0)} == {"wonder.check"}
