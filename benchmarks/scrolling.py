"""How long the catalogue's frames take while it is scrolled from top to bottom."""

import os
import tempfile
import time
from statistics import median

import pygame

from compendium import catalogue
from compendium.storage.settings import SettingsFile
from compendium.ui import pictures
from compendium.ui.app import App
from compendium.ui.scenes.catalogue import CatalogueScene
from compendium.ui.scenes.tiles import TILE_SIZE


def frames(app: App) -> list[float]:
    """Milliseconds for the first frame, and for one after each notch of the wheel."""
    times, offset = [], -1.0
    while True:
        started = time.process_time()
        app.update(16)
        app.draw()
        times.append(1000 * (time.process_time() - started))
        scroll = app.ui.scroll_at(None)
        if scroll is None or scroll.offset == offset:
            return times
        offset = scroll.offset
        app.handle(pygame.Event(pygame.MOUSEWHEEL, y=-1))


def draw_all_pictures() -> None:
    for info in catalogue.games():
        pictures.picture(TILE_SIZE[0], info, pictures.TILE, "cs")


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"COMPENDIUM_HOME": home, "SDL_VIDEODRIVER": "dummy"}
        pygame.display.init()
        pygame.font.init()
        for name in ("no pictures yet", "with pictures"):
            app = App(pygame.Surface((1280, 800)), SettingsFile(), "cs")
            app.open(CatalogueScene(app))
            first, *rest = frames(app)
            print(
                f"{name}: first frame {first:.0f} ms; then median {median(rest):.1f}, worst {max(rest):.0f}"
            )
            draw_all_pictures()


if __name__ == "__main__":
    main()
