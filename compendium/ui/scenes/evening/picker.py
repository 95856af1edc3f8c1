"""Adding a game to the evening, from the tiles of those that suit everyone."""

from collections.abc import Callable
from functools import partial

from compendium import catalogue, evening
from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.scenes.offer import Offer, offer_for
from compendium.ui.scenes.tile_grid import TileGrid, only_match
from compendium.ui.widgets.field import edit, text_field
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import draw_remark
from compendium.ui.widgets.text_line import Field


class GamePicker(Dialog):
    def __init__(self, app: App, contest: Contest, chosen: Callable[[GameInfo], object]) -> None:
        super().__init__(app)
        self._contest, self._chosen, self._query = contest, chosen, ""
        self._playable = evening.playable(contest.party)
        party = contest.party
        for info in (*catalogue.games(), catalogue.get(catalogue.SCORE_PAD)):
            played = contest.as_set_up(info)
            if played.keeps_score and played.suits(party.people, party.youngest):
                self._playable.append(info)
        self._grid = TileGrid(app, self._offer, self._choose)
        app.ui.scrolls.pop("picker", None)

    @property
    def shown(self) -> list[GameInfo]:
        favourites = self.app.settings.now.favourites
        found = [info for info in catalogue.search(self._query, self.app.lang) if info in self._playable]
        return sorted(found, key=lambda info: info.id not in favourites)

    def begin_typing(self) -> None:
        edit(self.app.ui, self._search_field(self.app.ui), select=False)

    def update(self, elapsed: float) -> bool:
        return self._grid.update(elapsed)

    def draw(self, ui: Controls) -> None:
        inner = self.draw_paper(ui, ui.words("evening.add"), ui.box.w - 40, ui.box.h - 40, buttons=540)
        text_field(ui, self._search_field(ui), Box(inner.right - 490, inner.y - 68, 420, 54), "search")
        view = Box(inner.x - 18, inner.y, inner.w + 28, inner.h + 10)
        if games := self.shown:
            scrolling(ui, "picker", view, partial(self._grid.draw, ui, games, view))
        else:
            draw_remark(ui, view, ui.words("evening.none-found"))

    def _search_field(self, ui: Controls) -> Field:
        change = partial(setattr, self, "_query")
        return Field("search", self._query, ui.words("search"), change, 40, confirm=self._choose_only_match)

    def _offer(self, info: GameInfo) -> Offer:
        return offer_for(self.app, info)._replace(minutes=self._contest.minutes(info))

    def _choose_only_match(self) -> None:
        if info := only_match(self._query, self.shown):
            self._choose(info)

    def _choose(self, info: GameInfo) -> None:
        self.app.back()
        self._chosen(info)
