"""The score sheet of a match, deal by deal. A row opens its arithmetic."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from compendium.book.score_sheet import printed_sheet
from compendium.drawing import palette
from compendium.layout import Box, Row
from compendium.layout.score_sheet import score_sheet, spot_of
from compendium.match import Match
from compendium.message import Msg, msg
from compendium.sitting.score_sheet import deal_rows
from compendium.storage import files
from compendium.storage.trouble import cause
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls, Touch
from compendium.ui.desktop import Opening
from compendium.ui.parts.brush import Brush, Marks
from compendium.ui.parts.sheets import draw_sheet
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.table.dialogs import SheetDialog
from compendium.ui.targets import Scroll
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.scrolling import scrolling_rows

_ROW, _FOOT = 44, 66


class ScoreSheetDialog(Dialog):
    def __init__(
        self, app: App, match: Match, words: Words, corrections: Sequence[str], play: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        self._corrections, self._play = corrections, play
        self._match, self._words = match, words
        self._deals = deal_rows(match)
        self._sheet = score_sheet(match.game, self._deals)
        self._numbers = {spot_of(number): number for number in range(1, len(self._deals) + 1)}
        how = msg("score-sheet.correct" if corrections else "score-sheet.how")
        self._note: Msg | None = how if any(deal.sums for deal in self._deals) else None
        self._opened = False

    def draw(self, ui: Controls) -> None:
        words = ui.words = self._words
        head, *deals, totals = self._sheet.rows
        pitch = _ROW * ui.canvas.growth**0.5
        width = (260 + 110 * sum(self._sheet.columns)) * ui.canvas.growth
        inner = self.draw_paper(ui, self._title, max(720, width), 110 + _FOOT + pitch * len(self._sheet.rows))
        view = Box(inner.x, inner.y + pitch, inner.w, inner.h - 2 * pitch - _FOOT)
        if not self._opened:
            # The latest deals are the ones that are asked about.
            ui.scrolls["deals"], self._opened = Scroll(view), True
            ui.scrolls["deals"].offset = pitch * len(deals)
        draw_row = partial(self._draw_row, ui)
        draw_row(Box(inner.x, inner.y, inner.w, pitch), head)
        scrolling_rows(ui, "deals", view, deals, pitch, draw_row, reading=True)
        draw_row(Box(inner.x, view.bottom, inner.w, pitch), totals)
        place = Box(inner.right - 170, inner.bottom - 52, 170, 52)
        button(ui, "print", place, words("book.print"), self._print, "paper", "list", 18)
        if self._note:
            beside = Box(inner.x, place.y, inner.w - place.w - 12, place.h)
            ui.canvas.beside(words.say(self._note), beside, 16, palette.SOFT_INK)

    @property
    def _title(self) -> str:
        return self._words("dotted", a=msg("score-sheet"), b=self._match.name(self._words.lang))

    def _draw_row(self, ui: Controls, box: Box, row: Row) -> None:
        def spot(name: str, place: Box) -> Touch:
            number = self._numbers[name]
            label = ui.words.say(self._deals[number - 1].story)
            return ui.add(name, place._replace(w=box.w), partial(self._open, number), label=label)

        ui.canvas.fill(Box(box.x, box.bottom - 1, box.w, 1), palette.HAIRLINE)
        brush = Brush(ui.canvas, ui.words, Marks(offered=self._numbers.keys()), spot, growth=ui.canvas.growth)
        draw_sheet(brush, replace(self._sheet, rows=[row]), box)

    def _open(self, number: int) -> None:
        deal = self._deals[number - 1]
        if deal.sums:
            title = msg("numbered", n=number, what=deal.sums.title or deal.story)
            foot = (
                partial(self._draw_correction, self._corrections[number - 1]) if self._corrections else None
            )
            self.app.open(SheetDialog(self.app, self._words, title, replace(deal.sums, title=None), foot))

    def _draw_correction(self, move: str, ui: Controls, row: Box) -> None:
        def correct() -> None:
            self.app.back()
            self.app.back()
            self._play(move)

        if self._match.refusal(move) is None:
            button(ui, "correct", row, ui.words("correct"), correct, "paper", "pencil")
        else:
            key = "correct.after-undo" if self._match.result else "correct.later"
            ui.canvas.beside(ui.words(key), row, 16, palette.SOFT_INK)

    def _print(self) -> None:
        page = printed_sheet(self._title, self._sheet, self._words)
        try:
            path = files.hand_out(
                f"{self._match.info.id}-{self._words('score-sheet.file')}.html", page.encode()
            )
        except OSError as error:
            self._note = msg("score-sheet.failed", folder=str(files.out_folder()), cause=cause(error))
        else:
            Opening(path)
            self._note = msg("book.opening", file=path.name, folder=str(path.parent))
