import pygame
import pytest

from compendium import Match, suggest
from compendium.games.dice.flea.player import landings
from tests.games.dice.aids import SEAT, flicked
from tests.screen import Screen


@pytest.mark.parametrize(
    ("before", "flick", "after"),
    [
        (0, (5, 3, 4, 6), 6),
        (0, (4, 1, 2, 6), 0),
        (0, (7, 6, 6, 5), 0),
        (47, (6, 1, 1, 4), 51),
        (16, (5, 3, 4, 4), 20),
    ],
)
def test_a_fleas_hop(before, flick, after):
    match = flicked("flea", 2, [flick], [before, 0])
    assert match.view(None).scores == (after, 0)
    assert (match.result and match.result.winners) == ((0,) if after >= 50 else None)


@pytest.mark.parametrize(("level", "strengths"), [("gentle", range(2, 9)), ("steady", range(4, 7))])
def test_a_computers_flea_wobbles(level, strengths):
    match = Match.new("flea", 2, SEAT)
    assert {suggest(match, level, seed) for seed in range(60)} == {f"flick {n}" for n in strengths}


def test_real_dice_are_not_asked_for_after_a_flick():
    match = Match.new("flea", 2, SEAT, real_dice=True)
    match.play("flick 5")
    assert (match.to_move, match.legal_moves()[0]) == (1, "flick 1")


@pytest.mark.parametrize("keyboard", [False, True])
def test_every_strength_can_be_flicked(keyboard):
    screen = Screen(keyboard=keyboard)
    match = screen.sit_down("flea", [True, True], options=SEAT)
    for strength in range(1, 11):
        (screen.hold_space if keyboard else screen.swipe)(strength)
        screen.wait()
    assert match.history == [f"flick {strength}" for strength in range(1, 11)]


def test_a_click_or_a_tap_is_no_flick_and_a_repeating_key_goes_on_sweeping():
    screen = Screen()
    match = screen.sit_down("flea", [True, True], options=SEAT)
    screen.use("swipe")
    screen.key(pygame.K_SPACE)
    screen.post(pygame.KEYUP, key=pygame.K_SPACE)
    assert match.history == []
    for _ in range(3):
        screen.press(pygame.K_SPACE)
        screen.app.update(150)
    screen.post(pygame.KEYUP, key=pygame.K_SPACE)
    assert match.history == ["flick 5"]


def test_the_button_starts_and_stops_the_bar():
    screen = Screen()
    match = screen.sit_down("flea", [True, True], options=SEAT)
    screen.use("sweep")
    screen.app.update(650)
    screen.use("sweep")
    assert match.history == ["flick 7"]


def test_the_odds_of_each_strength():
    assert [landings(strength) for strength in range(1, 11)] == [3, 10, 26, 33, 36, 36, 33, 26, 10, 3]
