"""A field takes every letter that can be drawn, says when it leaves one out, and survives any."""

from random import Random

import pygame
import pytest

from compendium.storage.household import HouseholdFile
from tests.screen import Screen


def at_new_name():
    screen = Screen()
    screen.use("family", "newcomer")
    screen.app.draw()
    return screen


@pytest.mark.parametrize("pasted", [False, True])
@pytest.mark.parametrize(
    ("typed", "name"),
    [(name, name) for name in ("Nguyễn", "Ștefan", "Оля", "D’Arcy", "Ζωή")] + [("Z\u030cofie", "Žofie")],
)
def test_a_name_keeps_its_letters(typed, name, pasted, monkeypatch):
    screen = at_new_name()
    if pasted:
        monkeypatch.setattr(pygame.scrap, "get_text", lambda: f"{typed}\n")
        screen.key(pygame.K_v, pygame.KMOD_LCTRL)
    else:
        screen.type(typed)
    assert screen.ui.editor.refusal is None
    screen.key(pygame.K_RETURN)
    assert [person.name for person in HouseholdFile().now.people] == [name]


@pytest.mark.parametrize(("typed", "reason"), [("A李n", "typing.no-letter"), ("a" * 21, "typing.too-long")])
def test_what_is_left_out_is_said(typed, reason):
    screen = at_new_name()
    screen.type(typed)
    assert screen.ui.editor.refusal.key == reason
    told = screen.pixels()
    screen.key(pygame.K_DELETE)
    assert screen.ui.editor.refusal is None and screen.pixels() != told


def test_a_heart_typed_into_the_search_and_deleted_does_no_harm():
    screen = Screen()
    screen.post(pygame.TEXTINPUT, text="❤️")
    assert screen.ui.editor.refusal.key == "typing.no-letter"
    screen.key(pygame.K_HOME)
    screen.key(pygame.K_DELETE)
    screen.type("skat")
    screen.app.draw()
    assert screen.scene.filters.query == "skat"


def test_a_stored_name_that_the_font_lacks_is_not_changed_by_a_look():
    screen = Screen()
    screen.app.household.welcome(name := "李 ❤️")
    screen.use("family", "name")
    screen.app.draw()
    screen.key(pygame.K_HOME)
    assert HouseholdFile().now.people[0].name == name


@pytest.mark.parametrize("seed", range(3))
def test_no_typing_ends_the_program(seed):
    screen, rng = Screen(), Random(seed)
    screen.app.household.welcome("李\u200d❤️\u0301")
    screen.use("family", "name")
    texts = [*"aZ ễ李\u0301\u030c\u0323\u200b\u200d\ufe0f\u00ad\u202e\u093f\u094dक\t", "❤️", "👨\u200d🎨"]
    keys = [pygame.K_HOME, pygame.K_END, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_DELETE, pygame.K_BACKSPACE]
    for _ in range(100):
        if rng.random() < 0.5:
            screen.post(pygame.TEXTINPUT, text=rng.choice(texts))
        else:
            screen.key(rng.choice(keys), rng.choice([0, 0, pygame.KMOD_LSHIFT]))
    screen.app.draw()
    assert screen.ui.editor.field == "name"
