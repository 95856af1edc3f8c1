"""Pictures that are drawn once and kept on disk: the walnut, the tiles and the rule diagrams."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from io import BytesIO
from math import ceil
from pathlib import Path
from zlib import crc32

import pygame
from pygame import Surface

from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.attire import Attire, wearing, worn
from compendium.drawing.kit import encoded
from compendium.drawing.materials import felt, walnut
from compendium.resources import ASSETS, INSTALLED, LOCALES, PACKAGE, sealed, unsealed
from compendium.storage import files

TILE = "tile"
FIRST_SCREEN, SHIPPED_WIDTH = 18, 448
_PLANKS = 8
PicturedOptions = tuple[tuple[str, str], ...]
"""The options that a picture shows, from `GameInfo.as_pictured`."""


@cache
def _folder() -> Path:
    """Named after the program's files, so that an upgrade draws its pictures anew."""
    if getattr(sys, "frozen", False):
        stamps = [_stamp(Path(sys.executable).stat())]
    elif INSTALLED:
        # An upgrade writes every file anew, so one stands for all.
        stamps = [_stamp((PACKAGE / "__init__.py").stat())]
    else:
        stamps = [stamp for folder in (PACKAGE, LOCALES, ASSETS) for stamp in _stamps(folder)]
    return Path("pictures", f"{crc32(ascii((PACKAGE, len(stamps), sum(stamps))).encode()):08x}")


def _stamp(status: os.stat_result) -> int:
    """An archive may give every release's files one date, but not the moment when they were unpacked."""
    return status.st_mtime_ns + status.st_ctime_ns + status.st_size


def _stamps(folder: Path | str) -> Iterator[int]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.is_dir():
                yield _stamp(entry.stat())
            elif entry.name != "__pycache__":
                yield from _stamps(entry.path)


def kept_as_it_is(
    name: str, size: tuple[int, int], draw: Callable[[], Surface], keep: bool = True
) -> Surface:
    """Bare pixels, which are read far sooner than a PNG: for what the first screen shows."""
    path = files.cache_folder() / _folder() / "{}-{}x{}.pixels".format(name, *size)
    with suppress(OSError, ValueError):
        return pygame.image.frombuffer(unsealed(path.read_bytes()), size, "BGRA")
    image = draw()
    if keep:
        _keep(sealed(pygame.image.tobytes(image, "BGRA")), path)
    return image


class Backdrop:
    """The walnut of the box: one plank, laid several times, as the whole would take much memory."""

    def __init__(self, window: tuple[int, int], keep: bool) -> None:
        width, height = window[0], ceil(window[1] / _PLANKS)
        self._plank = kept_as_it_is("walnut", (width, height), lambda: walnut(width, width / height), keep)
        self._plank.set_alpha(None)

    def draw(self, window: Surface, scale: float) -> None:
        window.fblits([(self._plank, (0, row * self._plank.height)) for row in range(_PLANKS)])
        line = max(1, round(scale))
        pygame.draw.rect(window, "#7F5734", window.get_rect(), 2 * line)
        pygame.draw.rect(window, "#4A2C18", window.get_rect().inflate(-4 * line, -4 * line), line)


def shipped_tile(info: GameInfo, lang: str) -> Path:
    """The first screen's pictures come ready made, from `tools/make_tiles.py`."""
    return ASSETS / "tiles" / lang / f"{info.id}.jpg"


def _is_shipped(info: GameInfo, which: str | int, width: int, lang: str) -> bool:
    return (
        which == TILE
        and width <= SHIPPED_WIDTH
        and worn().pack == "classic"
        and shipped_tile(info, lang).exists()
    )


def _path(info: GameInfo, which: str | int, width: int, lang: str, pictured: PicturedOptions = ()) -> Path:
    name = [info.id, which, *dict(pictured).values(), lang, worn().pack, _stored_width(width)]
    return files.cache_folder() / _folder() / f"{'-'.join(map(str, name))}.picture"


def _stored_width(width: int) -> int:
    """A few sizes serve every window."""
    return ceil(width / 112) * 112


def is_ready(info: GameInfo, which: str | int, width: int, lang: str) -> bool:
    with suppress(OSError):
        return _is_shipped(info, which, width, lang) or _path(info, which, width, lang).exists()
    return False


def picture(
    width: int, info: GameInfo, which: str | int, lang: str, pictured: PicturedOptions = ()
) -> Surface:
    """A game's `TILE`, the diagram of its step in short with this index, or a picture of its full rules."""
    path = _path(info, which, width, lang, pictured)
    try:
        is_shipped = not pictured and _is_shipped(info, which, width, lang)
        data = shipped_tile(info, lang).read_bytes() if is_shipped else unsealed(path.read_bytes())
        image = pygame.image.load(BytesIO(data)).convert(Surface((1, 1), pygame.SRCALPHA))
    except (OSError, ValueError, pygame.error):
        image = _draw_and_keep(info, which, _stored_width(width), lang, pictured, path)
    return pygame.transform.smoothscale(image, (width, round(width * image.height / image.width)))


def _draw_and_keep(
    info: GameInfo, which: str | int, width: int, lang: str, pictured: PicturedOptions, path: Path
) -> Surface:
    """A fault in one game's picture leaves bare felt, so that it cannot take the catalogue down."""
    # Only a first start pays for reading the games and their renderers.
    from compendium.storage.reports import write_report
    from compendium.ui import diagrams

    try:
        with wearing(Attire(pack=worn().pack)):
            image = diagrams.draw(info, which, width, lang, info.usual_options(lang) | dict(pictured))
    except Exception as error:
        write_report(error)
        return felt(width, 1.65, palette.FELTS[info.kind], sunk=False)
    _keep(sealed(encoded(image, "png")), path)
    return image


def _keep(data: bytes, path: Path) -> None:
    with suppress(OSError):
        files.write_whole(path, data, durable=False)
        for outdated in set(path.parents[1].iterdir()) - {path.parent}:
            shutil.rmtree(outdated)
