"""The three tricks: their examples, what the magician may see, and the page beside the match."""

from itertools import product

import pygame
import pytest

from compendium import Match, suggest
from compendium.games.dice.seven_tricks import conjure_row, conjure_tower, working
from compendium.games.dice.two_dice_trick import conjure, sums
from tests.helpers import play
from tests.screen import Screen

SUMS = "throw, answer 12, answer 17, answer 85, answer 87"
DIVIDED = "throw, write, divide 37, divide 3"


def trick(game, faces, moves, players=2, **options):
    return play(Match.new(game, players, {"first": "seat", **options}, dice=faces), moves)


@pytest.mark.parametrize(
    ("game", "dice", "moves", "options", "scores"),
    [
        ("two-dice-trick", [6, 2], f"{SUMS}, answer 62, first 6, second 2", {}, (1, 1)),
        ("two-dice-trick", [6, 2], f"{SUMS}, answer 62, first 2, second 6", {}, (1, 0)),
        ("two-dice-trick", [6, 2], f"{SUMS}, answer 61, first 6, second 2", {}, (1, 0)),
        (
            "two-dice-trick",
            [6, 3],
            "throw, answer 12, answer 17, answer 80, answer 88, answer 63, first 6, second 3",
            {},
            (0, 1),
        ),
        ("two-dice-trick", [6, 2], "throw, first 6, second 2", {"show-sums": "on"}, (0, 1)),
        ("three-dice-trick", [1, 5, 3], f"{DIVIDED}, answer 153", {}, (1, 0)),
        ("three-dice-trick", [1, 5, 3], f"{DIVIDED}, answer 351", {}, (0, 0)),
        ("three-dice-trick", [1, 5, 3], "throw, answer 153", {}, (1,)),
        ("tower-trick", [2, 6, 1, 5], "throw, answer 23", {}, (1,)),
        ("tower-trick", [2, 6, 5, 1], "throw, answer 27", {}, (1, 0)),
        ("tower-trick", [2, 1, 5, 6], "throw, answer 22", {}, (1, 0)),
        ("tower-trick", [2, 1, 5, 6], "throw, answer 23", {}, (0, 0)),
        ("tower-trick", [1, 1, 1, 1, 3], "throw, answer 32", {"dice": "5"}, (1,)),
    ],
)
def test_example(game, dice, moves, options, scores):
    assert trick(game, dice, moves, len(scores), **options).view(None).scores == scores


def test_the_working():
    assert [sums(faces)[-1][1] for faces in ((1, 1), (2, 6), (6, 6))] == [36, 51, 91]
    assert working((1, 5, 3)) == (153624, 4152, 1384)
    assert working((6, 6, 6)) == (666111, 18003, 6001)
    assert working((1, 1, 1)) == (111666, 3018, 1006)


def test_the_computer_names_any_dice_and_refuses_other_numbers():
    assert all(conjure(sums(faces)[-1][1]).dice == faces for faces in product(range(1, 7), repeat=2))
    assert all(conjure_row(working(faces)[-1]).dice == faces for faces in product(range(1, 7), repeat=3))
    refused = [conjure(72), conjure(0), conjure_row(1385), conjure_row(1447), conjure_row(0)]
    assert {answer.text.key for answer in refused} == {"wonder.check"}
    assert (conjure_tower(5).text.get("n"), conjure_tower(7).text.key) == (23, "wonder.face")


@pytest.mark.parametrize(
    ("game", "dice", "moves", "answer"),
    [("two-dice-trick", (6, 2), SUMS, "answer 62"), ("three-dice-trick", (1, 5, 3), DIVIDED, "answer 153")],
)
def test_the_magician_works_from_the_number_alone(game, dice, moves, answer):
    match = trick(game, dice, moves)
    assert (match.view(match.to_move).dice, match.view(1 - match.to_move).dice) == ((), dice)
    assert suggest(match) == answer


def test_nobody_sees_inside_the_tower_trick():
    match = trick("tower-trick", [2, 6, 1, 5], "throw")
    assert (match.view(0).dice, match.view(1).dice, suggest(match)) == ((), (), "answer 23")


@pytest.mark.parametrize(("hints", "lines"), [("on", ["4 × 7 = 28", "28 − 5 = ?"]), ("off", [])])
def test_the_tower_trick_prompts_only_with_hints(hints, lines):
    assert trick("tower-trick", [2, 6, 1, 5], "throw", 1, hints=hints).game.chalk() == lines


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
