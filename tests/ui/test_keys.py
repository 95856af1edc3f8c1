"""The ring, the wheel, and what the window remembers."""

import pygame
import pytest

from compendium import catalogue
from compendium.ui.scenes.game_page import GamePage
from tests.screen import Screen


def walk(screen, key, steps):
    path = []
    for _ in range(steps):
        screen.key(key)
        screen.app.draw()
        path.append(screen.ui.focus)
    return path


def test_down_in_the_menu_goes_row_by_row():
    screen = Screen(size=(1280, 800), keyboard=True)
    screen.sit_down("mill", [True, False])
    screen.use("tool:menu")
    screen.ring("resume")
    rows = [{"leave", "settings"}, {"resign", "draw"}, {"seat 0"}, {"seat 1"}]
    assert all(name in row for name, row in zip(walk(screen, pygame.K_DOWN, 4), rows, strict=True))


@pytest.mark.parametrize("game", ["yams", "skat", "ludo", "poker"])
def test_up_from_start_visits_every_house_rule(game):
    screen, info = Screen(size=(1280, 800), keyboard=True), catalogue.get(game)
    screen.app.open(GamePage(screen.app, info))
    screen.ring("start")
    rules = [f"option {name}" for name in info.options] + (["head-start"] if info.head_start else [])
    rules += ["real-dice"] if info.real_dice else ["real-cards"] if info.real_cards else []
    assert walk(screen, pygame.K_UP, len(rules)) == rules[::-1]


def test_the_arrows_step_through_a_replay():
    screen = Screen()
    screen.sit_down("simple-mill", [True, True])
    screen.finish()
    screen.use("tool:look-back")
    for key in (pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT):
        screen.key(key)
    assert len(screen.scene.match.played) == 2


def test_a_trackpad_scrolls_by_fractions_of_a_notch():
    screen, offsets = Screen(), []
    screen.app.draw()
    for whole in (0, 0, 0, -1):
        screen.post(pygame.MOUSEWHEEL, y=whole, precise_y=-0.25)
        offsets.append(screen.ui.scrolls["tiles"].offset)
    assert offsets == [17.5, 35, 52.5, 70]


def test_the_filters_are_remembered_and_say_when_they_hide_what_is_searched_for():
    Screen().use("kind:dice", "players:4")
    screen = Screen()
    assert {(info.kind, 4 in info.players) for info in screen.scene.shown} == {("dice", True)}
    screen.type("klondike")
    assert screen.scene.shown == []
    screen.use("show-all")
    assert screen.scene.shown[0].id == "klondike"


def test_sound_comes_back_when_the_device_does(monkeypatch):
    pygame.mixer.quit()
    screen = Screen()
    with monkeypatch.context() as unplugged:
        unplugged.setenv("SDL_AUDIODRIVER", "none of that name")
        screen.app.speaker.play("dice")
    assert pygame.mixer.get_init() is None
    screen.app.update(6000)
    screen.app.speaker.play("dice")
    assert pygame.mixer.get_init() is not None
    screen.app.close()


def test_the_enter_that_ended_a_match_does_not_carry_on_into_a_rematch():
    screen = Screen(keyboard=True)
    match = screen.sit_down("mill", [True, True])
    screen.key(pygame.K_ESCAPE)
    screen.use("resign", "yes")
    for _ in range(2):
        assert screen.scene.match is match
        screen.wait()
        screen.key(pygame.K_RETURN)
    assert screen.scene.match is not match
