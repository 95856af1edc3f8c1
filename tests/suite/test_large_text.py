"""At the largest text sizes no game's page, table or result has text that is clipped or collides."""

from itertools import cycle, product

import pytest

from compendium import Seat, catalogue
from compendium.text.translate import LANGUAGES
from compendium.ui import launch
from tests.helpers import EVERY_GAME, THOROUGH, shortest
from tests.lettering import text_faults
from tests.screen import Screen


@pytest.mark.parametrize("game", EVERY_GAME)
def test_nothing_is_clipped(game, monkeypatch):
    info, screen, faults = catalogue.get(game), Screen(size=(1024, 640)), set()
    # The two largest sizes lay the table out differently, and each is tried in one language.
    sizes = list(product(LANGUAGES, (150, 200)) if THOROUGH > 1 else zip(LANGUAGES, cycle((150, 200))))
    screen.app.settings.set(speed="none", text_size=sizes[0][1])

    def look():
        for lang, size in sizes:
            screen.app.settings.now.text_size = size
            screen.app.set_language(lang)
            faults.update(text_faults(screen, monkeypatch))

    launch.at_table(info)(screen.app)
    screen.app.hurry()
    look()
    if THOROUGH > 1:
        launch.at_game_page(info)(screen.app)
        look()
        screen.sit_down(game, [True] * info.players[-1], seed=1, options=shortest(game))
        for _ in range(THOROUGH * 3):
            look()
            if screen.scene.match.result is None:
                screen.go_on()
        screen.finish()
        look()
    assert not faults


def test_a_long_name_keeps_clear_of_its_scores_unit(monkeypatch):
    screen = Screen("cs", size=(1024, 640))
    screen.app.settings.set(text_size=150)
    match = screen.sit_down("ludo", [True] * 4, seed=1, options={"board": "czech"})
    match.seats = [Seat(f"Agáta Jiggyová {n}") for n in range(4)]
    assert not [fault for fault in text_faults(screen, monkeypatch) if fault.startswith("overlap")]
