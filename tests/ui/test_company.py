"""Who is here is said once, and the catalogue and the seats follow it."""

import time

import pygame

from compendium import catalogue
from compendium.ui.scenes.family import FamilyPage
from tests.screen import Screen


def family(screen):
    household, year = screen.app.household, time.localtime().tm_year
    for name, born in (("Babička", year - 70), ("Anička", year - 5), ("Tom", None)):
        household.alter(household.welcome(name), born=born)
    screen.app.stale = True
    return [f"chip:{person.id}" for person in household.now.present]


def shown(screen):
    return {info.id for info in screen.scene.shown}


def seats(screen):
    return [place.name if place.person else "computer" for place in screen.scene.form.seating.taken]


def test_an_empty_household_is_invited_and_sees_every_game():
    screen = Screen()
    assert len(shown(screen)) == len(catalogue.games())
    screen.use("invite")
    assert isinstance(screen.scene, FamilyPage)
    family(screen)
    screen.use("back")
    assert not screen.has("invite")


def test_a_child_presses_her_picture_and_gets_her_games_and_her_seat():
    screen = Screen()
    screen.use(family(screen)[1])
    assert {"pexeso", "dominoes", "gomoku"} <= shown(screen) and not {"chess", "skat"} & shown(screen)
    screen = Screen()
    screen.use("pick")
    assert screen.scene.info.age <= 5
    screen.use("back", "tile:dominoes")
    assert seats(screen) == ["Anička", "computer"]


def test_everyone_here_gets_a_seat_whoever_played_last_and_whatever_the_filter_was():
    screen = Screen()
    chips = family(screen)
    screen.use("players:2", "tile:ludo", chips[2], "start", "tool:menu", "leave", *chips)
    assert "ludo" in shown(screen) and not {"gomoku", "klondike"} & shown(screen)
    screen.use("tile:ludo")
    assert seats(screen) == ["Babička", "Anička", "Tom"]


def test_the_same_people_find_their_seats_as_they_left_them():
    screen = Screen()
    screen.use(*family(screen)[:2], "tile:ludo", "swap 0", "plus", "start", "tool:menu", "leave", "tile:ludo")
    assert seats(screen) == ["Anička", "Babička", "computer"]


def test_a_game_that_is_searched_for_is_found_whoever_is_here():
    screen = Screen()
    screen.use(*family(screen))
    screen.type("chess")
    screen.key(pygame.K_RETURN)
    assert screen.scene.info.id == "chess" and seats(screen) == ["Babička", "Anička"]


def test_too_many_people_are_no_dead_end():
    screen = Screen()
    screen.app.set_company([screen.app.household.welcome(f"P{n}").id for n in range(13)])
    assert not shown(screen)
    screen.use("show-all")
    assert len(shown(screen)) == len(catalogue.games())


def test_the_filter_tells_luck_from_decisions():
    screen, some = Screen(), {"war", "skat", "chess"}
    for luck, games in (("all", {"war"}), ("choices", {"skat", "chess"}), ("none", {"chess"})):
        screen.use("luck", f"luck:{luck}")
        assert shown(screen) & some == games
