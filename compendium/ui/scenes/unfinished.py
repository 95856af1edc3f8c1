"""The matches to continue: the latest in a strip, and all in a list."""

from datetime import datetime
from functools import cache, partial
from pathlib import Path

from compendium import catalogue
from compendium.geometry import Box
from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import saves
from compendium.storage.saves import Saved, SaveFile
from compendium.storage.trouble import cause
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.art import palette
from compendium.ui.art.kit import Shadow, art
from compendium.ui.art.tokens import token
from compendium.ui.controls import Controls
from compendium.ui.scenes.dialog import Confirm, Dialog, Notice
from compendium.ui.scenes.tiles import TILE_SIZE, thumbnail
from compendium.ui.widgets.buttons import button, draw_icon, link
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import lay_felt

_ROW = 88


def continue_match(app: App, path: Path) -> None:
    from compendium.sitting import Sitting
    from compendium.ui.scenes.table.play import PlayScene

    try:
        match, warning = saves.open_match(path)
    except RecordError as error:
        app.open(Notice(app, msg("record.cannot-open"), msg("record.kept", reason=error.reason)))
        return
    # A damaged file stays as it is; what could be rescued goes on in a new one.
    app.home(PlayScene(app, Sitting(match), SaveFile(None if warning else path)))
    if warning:
        app.open(Notice(app, msg("record.was-damaged"), warning))


def _draw_saved(ui: Controls, card: Box, saved: Saved, room: float, more: str = "") -> None:
    """A card with the match's picture and two lines, which take no more than `room`."""
    canvas, record, lang = ui.canvas, saved.record, ui.words.lang
    canvas.panel(card, palette.PAPER if card.h < _ROW - 8 else palette.CARD, 12, shadow=Shadow.RESTING)
    picture, x, upper, lower = (card.x + 39, card.cy), card.x + 84, card.cy - 14, card.cy + 15
    if record is None:
        draw_icon(canvas, "warning", picture, 40, palette.RED)
        canvas.text(ui.words("record.unopenable"), (x, upper), 20, bold=True, width=room - 84)
        canvas.text(saved.path.name, (x, lower), 16, palette.SOFT_INK, width=room - 84)
        return
    info = catalogue.get(record.game)
    canvas.put(art(thumbnail, info, lang, canvas.px(TILE_SIZE[0])), picture, 64)
    canvas.text(info.name(lang), (x, upper), 20, bold=True, width=room - 84)
    if record.to_move in range(min(len(record.seats), len(palette.SEATS))):
        assert record.to_move is not None
        canvas.put(art(token, record.to_move), (x + 9, lower + 1), 18)
        words = Words(lang, names=[seat.name for seat in record.seats])
        line = words("playing-short", who=record.to_move) + more
        canvas.text(line, (x + 24, lower), 17, palette.SOFT_INK, width=room - 108)


class UnfinishedStrip:
    def __init__(self, app: App) -> None:
        self._app = app
        self.refresh()

    def refresh(self) -> None:
        self._paths = saves.unfinished()
        described = [saves.describe(path) for path in self._paths[:8]]
        self._latest = sorted(described, key=lambda saved: saved.record is None)[:3]

    def draw(self, ui: Controls, box: Box) -> float:
        """Return the height taken, which is none if there is nothing to continue."""
        if not self._latest:
            return 0
        app, words = self._app, ui.words
        lay_felt(ui.canvas, box, "cards")
        ui.canvas.text(words("unfinished"), (box.x + 18, box.y + 39), 21, palette.CREAM, True, width=124)
        everything = words("unfinished.all", n=len(self._paths))
        link(
            ui,
            "unfinished",
            (box.x + 18, box.y + 68),
            everything,
            lambda: app.open(UnfinishedList(app)),
            palette.CREAM,
            False,
        )
        x, spare = box.x + 148, box.w - 148 - 14 - 24
        for index, saved in enumerate(self._latest):
            card = Box(x, box.y + 13, spare * (0.4 if index == 0 else 0.3), 78)
            leads = index == 0 and saved.record is not None
            width = 168 if leads else 50
            _draw_saved(ui, card, saved, card.w - width - 18)
            place = Box(card.right - 12 - width, card.cy - (28 if leads else 25), width, 56 if leads else 50)
            action = partial(continue_match, app, saved.path)
            ui.add(f"card {index}", card, action, focusable=False)
            label, sign = words("continue") * leads, "play" if saved.record else "forward"
            button(ui, f"continue {index}", place, label, action, "gold" if leads else "paper", sign, 19)
            x = card.right + 12
        return box.h + 16


class UnfinishedList(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._describe = cache(saves.describe)
        self.resume()

    def resume(self) -> None:
        self._paths = saves.unfinished()

    def draw(self, ui: Controls) -> None:
        view = self.draw_paper(
            ui, ui.words("unfinished"), 760, min(740, 116 + _ROW * max(1, len(self._paths)))
        )

        def draw_rows(top: float) -> float:
            for index, path in enumerate(self._paths):
                card = Box(view.x + 6, top + 4 + index * _ROW, view.w - 12, _ROW - 8)
                if view.y - 2 * _ROW < card.y < view.bottom + _ROW:
                    self._draw_row(ui, card, self._describe(path))
            return len(self._paths) * _ROW + 8

        scrolling(ui, "saves", view, draw_rows)

    def _draw_row(self, ui: Controls, card: Box, saved: Saved) -> None:
        app, when, name = self.app, datetime.fromtimestamp(saved.changed), saved.path.name
        _draw_saved(
            ui,
            card,
            saved,
            card.w - 250,
            " · " + ui.words("date", day=when.day, month=str(when.month), year=when.year),
        )
        place = Box(card.right - 240, card.cy - 25, 168, 50)
        label, sign = ("continue", "play") if saved.record else ("record.why", None)
        action = partial(continue_match, app, saved.path)
        button(ui, f"open {name}", place, ui.words(label), action, "paper", sign, 19, default=True)
        ask = Confirm(app, ui.words, msg("remove.ask"), partial(self._remove, saved.path))
        button(
            ui,
            f"remove {name}",
            Box(card.right - 62, place.y, 50, 50),
            "",
            partial(app.open, ask),
            "paper",
            "bin",
        )

    def _remove(self, path: Path) -> None:
        problem: Msg | None = None
        try:
            saves.remove(path)
        except OSError as error:
            problem = cause(error)
        self.resume()
        if problem:
            self.app.open(Notice(self.app, msg("remove.failed"), msg("because", cause=problem)))
        elif not self._paths:
            self.app.back()
