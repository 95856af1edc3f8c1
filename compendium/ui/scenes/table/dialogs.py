"""What can be looked up without leaving the table: the whole log, or a sheet."""

from collections.abc import Callable

from compendium.engine.game import Event
from compendium.layout import Box, Sheet
from compendium.match import Match
from compendium.message import Text
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.table.accounts import fit_sheet, sheet_size
from compendium.ui.scenes.table.frame import draw_event
from compendium.ui.widgets.scrolling import scrolling_rows

_LOG_ROW = 46


class LogDialog(Dialog):
    def __init__(self, app: App, match: Match, words: Words, events: int) -> None:
        super().__init__(app)
        self._words = words
        self._events = [event for event in reversed(match.events[:events]) if event.is_news]
        app.ui.scrolls.pop("log", None)

    def draw(self, ui: Controls) -> None:
        words = self._words
        view = self.draw_paper(ui, words("log.title"), 600 * ui.canvas.growth, 720)

        def draw_row(row: Box, event: Event) -> None:
            draw_event(ui.canvas, row, event.seat, words.say(event.message), newest=event is self._events[0])

        scrolling_rows(ui, "log", view, self._events, _LOG_ROW * ui.canvas.growth, draw_row, reading=True)


class SheetDialog(Dialog):
    def __init__(
        self,
        app: App,
        words: Words,
        title: Text,
        sheet: Sheet,
        foot: Callable[[Controls, Box], None] | None = None,
    ) -> None:
        """`foot` draws a row under the sheet."""
        super().__init__(app)
        self._words, self._title, self._sheet = words, title, sheet
        self._foot = foot

    def draw(self, ui: Controls) -> None:
        ui.words, sheet = self._words, self._sheet
        title = ui.words.say(self._title)
        width, height = sheet_size(ui, sheet)
        below = 68 if self._foot else 0
        inner = self.draw_paper(ui, title, width, min(740, height + 110 + below))
        fit_sheet(ui, "peek", sheet, inner._replace(h=inner.h - below))
        if self._foot:
            self._foot(ui, Box(inner.x, inner.bottom - 56, inner.w, 56))
