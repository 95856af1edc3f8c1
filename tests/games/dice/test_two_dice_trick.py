from itertools import product

import pygame
import pytest

from compendium import suggest
from compendium.games.dice.two_dice_trick.display import conjure
from compendium.games.dice.two_dice_trick.rules import sums
from tests.games.dice.aids import table
from tests.screen import Screen

SUMS = "throw, answer 12, answer 17, answer 85, answer 87"


@pytest.mark.parametrize(
    ("dice", "moves", "options", "scores"),
    [
        ([6, 2], f"{SUMS}, answer 62, first 6, second 2", {}, (1, 1)),
        ([6, 2], f"{SUMS}, answer 62, first 2, second 6", {}, (1, 0)),
        ([6, 2], f"{SUMS}, answer 61, first 6, second 2", {}, (1, 0)),
        (
            [6, 3],
            "throw, answer 12, answer 17, answer 80, answer 88, answer 63, first 6, second 3",
            {},
            (0, 1),
        ),
        ([6, 2], "throw, first 6, second 2", {"show-sums": "on"}, (0, 1)),
    ],
)
def test_example(dice, moves, options, scores):
    assert table("two-dice-trick", dice, moves, len(scores), **options).view(None).scores == scores


def test_the_magician_works_from_the_number_alone():
    match = table("two-dice-trick", (6, 2), SUMS)
    assert (match.view(match.to_move).dice, match.view(1 - match.to_move).dice) == ((), (6, 2))
    assert suggest(match) == "answer 62"


def test_amaze_me_answers_and_leaves_the_match_alone():
    screen = Screen()
    match = screen.sit_down("two-dice-trick", [True, False], options={"first": "seat"})
    screen.use("tool:wonder", "digit:7")
    screen.key(pygame.K_0)
    screen.key(pygame.K_RETURN)
    assert screen.scene.answer.dice == (4, 5)
    screen.use("digit:7", "digit:2", "conjure")
    assert screen.scene.answer.dice == ()
    assert match.history == []


def test_the_working():
    assert [sums(faces)[-1][1] for faces in ((1, 1), (2, 6), (6, 6))] == [36, 51, 91]


def test_the_computer_names_any_dice_and_refuses_other_numbers():
    assert all(conjure(sums(faces)[-1][1]).dice == faces for faces in product(range(1, 7), repeat=2))
    assert {conjure(number).text.key for number in (72, 0)} == {"wonder.check"}
