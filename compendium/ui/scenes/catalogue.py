"""The first screen: a tile for every game, and the matches to continue."""

import random
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.drawing.ornaments import logo
from compendium.geometry import Box
from compendium.storage.settings import Narrowing
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.filters import Filters
from compendium.ui.scenes.offer import offer_for
from compendium.ui.scenes.page_header import draw_corner_buttons
from compendium.ui.scenes.settings import tell_of_missing_voice
from compendium.ui.scenes.tile_grid import TileGrid, only_match
from compendium.ui.scenes.unfinished import UnfinishedStrip
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.field import edit, text_field
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import carved_title
from compendium.ui.widgets.text_line import Field

if TYPE_CHECKING:
    from compendium.match import Match

_suggestion = lru_cache(maxsize=1)(catalogue.suggestion)


class CatalogueScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.filters = Filters(app, self.open_family)
        app.on_evening, app.on_no_voice = self.open_evening, partial(tell_of_missing_voice, app)
        app.on_set_up = self.set_up_like
        self._unfinished = UnfinishedStrip(app)
        self._grid = TileGrid(app, lambda info: offer_for(app, info, self.filters.now), self.choose)

    @property
    def shown(self) -> list[GameInfo]:
        """What is suggested comes first, whatever the filters."""
        suggestion = _suggestion(self.filters.query, self.app.lang)
        suggested = suggestion.games if suggestion else []
        return suggested + [info for info in self.filters.apply(self.app.lang) if info not in suggested]

    def choose(self, info: GameInfo) -> None:
        # Imported here so that the catalogue is up before the table's code is read.
        from compendium.ui.scenes.game_page import GamePage

        self.app.open(GamePage(self.app, info, self.filters.now))

    def set_up_like(self, match: "Match", left: Path | None) -> None:
        from compendium.ui.scenes.game_page import GamePage
        from compendium.ui.scenes.set_up import set_up_of

        self.app.home()
        self.app.drafts[match.info.id] = set_up_of(match)
        self.app.open(GamePage(self.app, catalogue.get(match.info.id), left=left))

    def open_evening(self) -> None:
        from compendium.ui.scenes.evening import EveningPage

        self.app.home(EveningPage(self.app))

    def open_family(self) -> None:
        from compendium.ui.scenes.family import FamilyPage

        self.app.open(FamilyPage(self.app))

    def pick_for_us(self) -> None:
        self.choose(random.choice(self.shown))

    def resume(self) -> None:
        self._unfinished.refresh()

    def escape(self) -> None:
        """The search goes first, and the filters at a second press."""
        if self.filters.query:
            self.filters.query = ""
        else:
            self.filters.widen()

    def _show_all(self) -> None:
        self.filters.query = ""
        self.filters.widen()

    def begin_typing(self) -> None:
        self.app.ui.scrolls.pop("tiles", None)
        edit(self.app.ui, self._search_field(self.app.ui), select=False)

    def update(self, elapsed: float) -> bool:
        return self._grid.update(elapsed)

    def draw(self, ui: Controls) -> None:
        scrolling(ui, "tiles", ui.box._replace(w=ui.box.w - 14), partial(self._draw_page, ui))

    def _draw_page(self, ui: Controls, start: float) -> float:
        """The header scrolls away with the rest, as in large text it would leave the tiles little room."""
        self._draw_header(ui, start)
        top = start + 94 + self._unfinished.draw(ui, Box(20, start + 94, ui.box.w - 40, 104))
        # The paper runs off the bottom, so only its top needs a picture, which is much sooner made.
        paper = Box(20, top, ui.box.w - 40, 40)
        ui.canvas.panel(paper, palette.PAPER, 16)
        ui.canvas.fill(paper._replace(y=max(0, top + 20), h=ui.box.h), palette.PAPER)
        games, row = self.shown, Box(paper.x + 20, top + 14, paper.w - 40, 32 + 12 * ui.canvas.growth)
        top += 18 + self.filters.draw(ui, row, len(games))
        view = Box(paper.x + 8, 0, paper.w - 16, ui.box.h)
        return top - start + self._draw_tiles(ui, games, view, top)

    def _search_field(self, ui: Controls) -> Field:
        def open_only_match() -> None:
            if info := only_match(self.filters.query, self.shown):
                self.choose(info)

        change = partial(setattr, self.filters, "query")
        return Field("search", self.filters.query, ui.words("search"), change, 40, confirm=open_only_match)

    def _draw_header(self, ui: Controls, top: float) -> None:
        canvas, words = ui.canvas.growing(1.5), ui.words
        canvas.put(art(logo), (48, top + 47), 56, shadow=Shadow.RESTING)
        carved_title(canvas, words("app-name"), (85, top + 40 - 4 * canvas.growth), 32, 218)
        tagline = words("tagline", n=len(catalogue.games()))
        canvas.text(tagline, (85, top + 67), 17, palette.SOFT_CREAM, width=218)
        evening = self.app.household.now.evening
        under_way = evening is not None and evening.begun
        ways = [
            ("pick", "pick-for-us", self.pick_for_us if self.shown else None, "die", 180),
            ("evening", "evening", self.open_evening, "play" if under_way else "moon", 136),
            ("family", "family", self.open_family, "people", 130),
        ]
        x = ui.box.right - 188 - sum(width + 8 for *_, width in ways)
        search = Box(316, top + 20, x - 328, 54)
        text_field(ui, self._search_field(ui), search, "search", pill=True)
        if self.filters.query:
            clear = partial(setattr, self.filters, "query", "")
            button(ui, "clear", Box(search.right - 50, top + 27, 40, 40), "", clear, "paper", "close", 16)
        for name, key, action, sign, width in ways:
            button(ui, name, Box(x, top + 20, width, 56), words(key), action, sign=sign, size=19)
            x += width + 8
        draw_corner_buttons(ui, self.app, top + 20)

    def _draw_tiles(self, ui: Controls, games: list[GameInfo], view: Box, top: float) -> float:
        if not games:
            return self._draw_nothing_found(ui, view._replace(y=top))
        heading = self._draw_suggestion(ui, Box(view.x + 12, top, view.w - 24, 50 * ui.canvas.growth))
        return heading + self._grid.draw(ui, games, view, top + heading)

    def _draw_suggestion(self, ui: Controls, line: Box) -> float:
        """Return the height taken."""
        suggestion = _suggestion(self.filters.query, self.app.lang)
        if suggestion is None:
            return 0
        nearest = suggestion.games[0].name(self.app.lang)
        text = ui.words(
            "nearest" if suggestion.lacking else "did-you-mean", name=suggestion.lacking, game=nearest
        )
        ui.canvas.text(text, (line.x, line.cy + 4), 21, palette.SOFT_INK, width=line.w)
        return line.h

    def _draw_nothing_found(self, ui: Controls, view: Box) -> float:
        filters, key, way_out, action = self.filters, "nothing-found", "show-all", self._show_all
        if filters.query and catalogue.search(filters.query, self.app.lang):
            key, way_out, action = "filtered-out", "without-filters", filters.widen
        elif not filters.query and filters.now == Narrowing(kind="favourite"):
            key = "no-favourites"
        elif not filters.query and filters.now == Narrowing():
            key, action = "none-for-all", partial(self.app.set_company, [])
        ui.canvas.text(
            ui.words(key), (view.cx, view.y + 130), 24, palette.SOFT_INK, align="centre", width=view.w
        )
        place = Box.around((view.cx, view.y + 210), 300 * ui.canvas.growth, 58)
        button(ui, "show-all", place, ui.words(way_out), action, "paper", default=True)
        return place.bottom + 20 - view.y
