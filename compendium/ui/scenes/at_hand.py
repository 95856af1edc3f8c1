"""Asking which real things the family has, to find the games that they can play with them."""

from collections.abc import Callable, Mapping
from functools import partial

from compendium import catalogue
from compendium.catalogue import SCORE_PAD
from compendium.catalogue.needs import MOST_DICE
from compendium.geometry import Box
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import Choice, segments, switch

_MOST = {"dice": MOST_DICE, "pack-32": 1, "pack-52": 2, "tokens": 1, "paper": 1, "board": 1}


class AtHandDialog(Dialog):
    def __init__(
        self, app: App, choose: Callable[[Mapping[str, int]], None], games_left: Callable[[], int]
    ) -> None:
        super().__init__(app)
        self._choose, self._games_left = choose, games_left

    def draw(self, ui: Controls) -> None:
        words, growth, at_hand = ui.words, ui.canvas.growth, self.app.settings.now.filters.at_hand
        inner = self.draw_paper(ui, words("at-hand"), 760 * growth, 130 + 420 * growth)
        *rows, foot = inner.rows(len(_MOST) + 1, 10)
        for (thing, most), row in zip(_MOST.items(), rows, strict=True):
            label, count = words(f"at-hand.{thing}"), at_hand.get(thing, 0)
            if most == 1:
                switch(ui, thing, row, label, bool(count), partial(self._have, thing, 0 if count else 1))
                continue
            width = 48 * growth * (most + 1)
            ui.canvas.beside(label, Box(row.x, row.y, row.w - width - 8, row.h), 17)
            choices = [Choice(n, str(n)) for n in range(most + 1)]
            place = Box(row.right - width, row.y, width, row.h)
            segments(ui, thing, place, choices, count, partial(self._have, thing))
        pad, left, right = foot.columns(3, 12)
        button(ui, "score-pad", pad, words(f"name.{SCORE_PAD}"), self._open_pad, "paper", "pencil")
        button(ui, "any", left, words("at-hand.any"), partial(self._choose, {}) if at_hand else None, "paper")
        button(ui, "ok", right, words("filter.left", n=self._games_left()), self.app.back, "gold", "tick")

    def _open_pad(self) -> None:
        # Imported here so that the catalogue is up before the table's code is read.
        from compendium.ui.scenes.game_page import GamePage

        self.app.home(GamePage(self.app, catalogue.get(SCORE_PAD)))

    def _have(self, thing: str, count: int) -> None:
        at_hand = self.app.settings.now.filters.at_hand | {thing: count}
        self._choose({each: n for each, n in at_hand.items() if n})
