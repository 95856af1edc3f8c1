"""Rows of tiles, whose pictures are drawn while the list lies still."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.ui import pictures
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.offer import Offer
from compendium.ui.scenes.tiles import draw_tile, tile_size

_GAP = 16
# A new picture takes several frames' time, so none is drawn until the list has been still this long.
_STILL = 120


def only_match(query: str, shown: Sequence[GameInfo]) -> GameInfo | None:
    """What Enter chooses: the game of just that name, the one with it in its name, or the one left."""
    if (whole := catalogue.find(query)) in shown:
        return whole
    by_name = catalogue.named(query)
    found = [info for info in shown if info in by_name] or shown
    return found[0] if len(found) == 1 else None


class TileGrid:
    def __init__(
        self, app: App, offer: Callable[[GameInfo], Offer], choose: Callable[[GameInfo], object]
    ) -> None:
        self._app, self._offer, self._choose = app, offer, choose
        self._pictured: set[tuple[str, int, str]] = set()
        self._waiting: list[tuple[str, int, str]] = []
        self._top, self._still_for = 0.0, 0.0

    def update(self, elapsed: float) -> bool:
        """Pictures that were never drawn come one a frame, so that the tiles are usable at once."""
        self._still_for += elapsed
        if self._waiting and self._still_for >= _STILL:
            self._pictured.add(self._waiting.pop(0))
            self._app.stale = True
        return bool(self._waiting)

    def draw(self, ui: Controls, games: Sequence[GameInfo], view: Box, top: float) -> float:
        """Return the height."""
        w, h = tile_size(ui, view.w - 25 - 2 * _GAP)
        across = max(1, int((view.w - 24 + _GAP) // (w + _GAP)))
        pitch = (view.w - 24 - w) / max(1, across - 1)
        if top != self._top:
            self._top, self._still_for = top, 0
        self._waiting = []
        for index, info in enumerate(games):
            row, column = divmod(index, across)
            box = Box(round(view.x + 12 + column * pitch), top + 12 + row * (h + _GAP), w, h)
            pictured = view.y - h < box.y < view.bottom and self._has_picture(info, ui.canvas.px(w))
            draw_tile(ui, self._app, info, self._offer, box, pictured, partial(self._choose, info))
        return 20 + ceil(len(games) / across) * (h + _GAP)

    def _has_picture(self, info: GameInfo, width: int) -> bool:
        lang = self._app.lang
        key = (info.id, width, lang)
        if key in self._pictured or pictures.is_ready(info, pictures.TILE, width, lang):
            self._pictured.add(key)
            return True
        self._waiting.append(key)
        return False
