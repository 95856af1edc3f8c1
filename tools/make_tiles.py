"""Draws the pictures of the catalogue's first screen into `assets/tiles/`, so that a first start need not."""

import shutil

import pygame

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing.kit import encoded
from compendium.resources import ASSETS
from compendium.text.translate import LANGUAGES
from compendium.ui import diagrams, pictures


def first_screens() -> list[tuple[GameInfo, str]]:
    return [(info, lang) for lang in LANGUAGES for info in catalogue.games(lang)[: pictures.FIRST_SCREEN]]


def drawn(info: GameInfo, lang: str, width: int = pictures.SHIPPED_WIDTH) -> pygame.Surface:
    return diagrams.draw(info, pictures.TILE, width, lang, info.usual_options(lang))


def main() -> None:
    pygame.font.init()
    shutil.rmtree(ASSETS / "tiles", ignore_errors=True)
    for info, lang in first_screens():
        path = pictures.shipped_tile(info, lang)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded(drawn(info, lang), "jpg"))


if __name__ == "__main__":
    main()
