"""The flicking games: their examples, their odds, and the ways to flick."""

import pygame
import pytest

from compendium import Match, suggest
from compendium.players.flicks import landings, wall_hits
from tests.screen import Screen

SEAT = {"first": "seat"}


def flicked(game, players, flicks, position=None, **options):
    """Each flick is its strength, two luck dice and the face."""
    dice = [face for _, *faces in flicks for face in faces]
    match = Match.new(game, players, {**SEAT, **options}, dice=dice, position=position)
    for strength, *_ in flicks:
        match.play(f"flick {strength}")
    return match


@pytest.mark.parametrize(
    ("game", "before", "flick", "after"),
    [
        ("flea", 0, (5, 3, 4, 6), 6),
        ("flea", 0, (4, 1, 2, 6), 0),
        ("flea", 0, (7, 6, 6, 5), 0),
        ("flea", 47, (6, 1, 1, 4), 51),
        ("flea", 16, (5, 3, 4, 4), 20),
        ("naughty-flea", 16, (5, 3, 4, 4), 10),
        ("naughty-flea", 16, (5, 3, 4, 5), 21),
        ("naughty-flea", 4, (5, 3, 4, 6), 0),
        ("naughty-flea", 10, (1, 3, 4, 6), 10),
        ("naughty-flea", 46, (5, 3, 4, 4), 50),
    ],
)
def test_a_fleas_hop(game, before, flick, after):
    match = flicked(game, 2, [flick], [before, 0])
    assert match.view(None).scores == (after, 0)
    assert (match.result and match.result.winners) == ((0,) if after >= 50 else None)


@pytest.mark.parametrize(
    ("flicks", "own", "scores", "begins"),
    [
        ([(7, 4, 4, 2), (8, 3, 4, 6), (6, 3, 3, 5)], "off", (11, 0, 0), 0),
        ([(6, 3, 4, 3), (8, 1, 1, 4)], "off", (4, 3), 0),
        ([(6, 6, 6, 3), (9, 3, 4, 4)], "off", (0, 0), 0),
        ([(5, 3, 4, 3), (7, 3, 4, 4)], "on", (0, 7), 1),
    ],
)
def test_a_round_of_die_to_the_wall(flicks, own, scores, begins):
    match = flicked("die-to-the-wall", len(scores), flicks, **{"own-die": own})
    assert (match.view(None).scores, match.to_move) == (scores, begins)


def test_the_odds_of_each_strength():
    assert [landings(strength) for strength in range(1, 11)] == [3, 10, 26, 33, 36, 36, 33, 26, 10, 3]
    assert [wall_hits(strength) for strength in range(1, 11)] == [0, 0, 0, 0, 0, 1, 6, 21, 30, 36]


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


def test_a_steady_hand_has_buttons():
    screen = Screen()
    match = screen.sit_down("die-to-the-wall", [True, True], options={**SEAT, "steady-hand": "on"})
    assert not screen.has("swipe")
    screen.use("move:flick 10")
    assert match.history == ["flick 10"]
