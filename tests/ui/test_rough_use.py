"""A child at the keyboard: random clicks, keys, typing and resizing."""

import random
from random import Random

import pygame
import pytest

from compendium import Match
from tests.helpers import THOROUGH
from tests.screen import Screen

KEY_NAMES = "TAB RETURN SPACE ESCAPE LEFT RIGHT UP DOWN PAGEDOWN BACKSPACE u h r"
KEYS = [getattr(pygame, f"K_{name}") for name in KEY_NAMES.split()]


def poke(screen, rng):
    ui, chance = screen.ui, rng.random()
    if chance < 0.55 and ui.targets:
        on_the_table = [
            target for target in ui.targets if target.focusable and not target.id.startswith("tool:")
        ]
        target = rng.choice(on_the_table if on_the_table and rng.random() < 0.8 else ui.targets)
        pixel = ui.canvas.point(target.box.at(rng.random(), rng.random()))
        screen.post(pygame.MOUSEMOTION, pos=pixel, buttons=(0, 0, 0))
        screen.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=1)
        screen.app.update(rng.choice([0, 80]))
        screen.post(pygame.MOUSEBUTTONUP, pos=pixel, button=1)
    elif chance < 0.72:
        screen.key(rng.choice(KEYS))
    elif chance < 0.73:
        screen.type(rng.choice(["ž", "<b>", "\u200b", "{n}", "漢"]))
    elif chance < 0.76:
        screen.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 3]))
    elif chance < 0.763:
        screen.app.resize(pygame.Surface((rng.randrange(420, 700), rng.randrange(300, 500))))
    for _ in range(rng.choice([1, 1, 4])):
        screen.app.update(rng.choice([16, 400]))
    if screen.app.stale:
        screen.app.draw()


@pytest.mark.parametrize("seed", range(2 * THOROUGH))
def test_nothing_breaks_and_every_save_opens(seed, home, monkeypatch):
    monkeypatch.setattr(random, "choice", Random(seed).choice)
    screen, rng = Screen(("cs", "en")[seed % 2], size=(480, 300), speed="normal"), Random(seed)
    screen.use("pick", "start")
    for _ in range(300 * THOROUGH):
        poke(screen, rng)
    saved = list(home.glob("*/*.json"))
    assert saved
    for path in saved:
        finished = Match.from_record(path.read_text("utf-8")).result is not None
        assert finished == (path.parent.name == "finished")
