"""What can be looked up without leaving the table: the rules, the whole log, a sheet."""

from collections.abc import Mapping

from compendium.catalogue import GameInfo
from compendium.layout import Box, Peek
from compendium.match import Match
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.parts.sheets import sheet_height
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.rules_paper import RulesPaper
from compendium.ui.scenes.table.accounts import fit_sheet, sheet_width
from compendium.ui.scenes.table.frame import draw_event
from compendium.ui.widgets.scrolling import scrolling

_LOG_ROW = 46


class RulesDialog(Dialog):
    def __init__(self, app: App, info: GameInfo, options: Mapping[str, str] | None = None) -> None:
        super().__init__(app)
        self._info, self._paper = (
            info,
            RulesPaper(app, info, lambda game: app.open(RulesDialog(app, game)), options),
        )

    def draw(self, ui: Controls) -> None:
        inner = self.draw_paper(ui, self._info.name(self.app.lang), 812, 760)
        self._paper.draw(ui, inner)


class LogDialog(Dialog):
    def __init__(self, app: App, match: Match, events: int) -> None:
        super().__init__(app)
        self._match = match
        self._events = [event for event in reversed(match.events[:events]) if event.seen_by(None)]
        app.ui.scrolls.pop("log", None)

    def draw(self, ui: Controls) -> None:
        words = self._match.words(self.app.lang)
        view = self.draw_paper(ui, words("log.title"), 600, 720)

        def draw_rows(top: float) -> float:
            first = max(0, int((view.y - top) // _LOG_ROW))
            for index in range(first, min(len(self._events), first + int(view.h // _LOG_ROW) + 2)):
                event, row = self._events[index], Box(view.x, top + index * _LOG_ROW, view.w, _LOG_ROW)
                draw_event(ui.canvas, row, event.seat, words.say(event.message), newest=index == 0)
            return len(self._events) * _LOG_ROW

        scrolling(ui, "log", view, draw_rows, reading=True)


class SheetDialog(Dialog):
    def __init__(self, app: App, words: Words, peek: Peek) -> None:
        super().__init__(app)
        self._words, self._peek = words, peek

    def draw(self, ui: Controls) -> None:
        ui.words, sheet = self._words, self._peek.sheet
        title = ui.words.say(self._peek.label)
        inner = self.draw_paper(ui, title, sheet_width(sheet), min(740, sheet_height(sheet) + 110))
        fit_sheet(ui, "peek", sheet, inner)
