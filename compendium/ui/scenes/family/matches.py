"""Lists of matches: to continue, to look back at, to export, to remove and to bring back."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path

from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.message import msg
from compendium.storage import files, saves
from compendium.storage.results import Results
from compendium.storage.saves import Saved
from compendium.storage.trouble import cause
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes import opening
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.exporting import export
from compendium.ui.scenes.saved import draw_saved
from compendium.ui.widgets.buttons import Key, button_row
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.scrolling import scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark

_ROW = 88


class MatchList:
    """Only the rows in view are read, so that thousands cost no more than a few."""

    def __init__(
        self,
        app: App,
        results: Results,
        shelf: str,
        names: Sequence[str],
        move: Callable[[Path], None] | None = None,
    ) -> None:
        self._app, self._shelf, self._names, self._move = app, shelf, names, move
        self._describe = lru_cache(64)(lambda name: results.describe(saves.shelf(shelf) / name))

    def draw(self, ui: Controls, view: Box) -> None:
        if not self._names:
            draw_remark(ui, view, ui.words(f"shelf.{self._shelf}.empty"))
        scrolling_rows(ui, f"shelf {self._shelf}", view, self._names, _ROW, partial(self._draw_row, ui))

    def _draw_row(self, ui: Controls, row: Box, name: str) -> None:
        card, saved = row.inset(6, 4), self._describe(name)
        ui.canvas.panel(card, palette.CARD, 12, shadow=Shadow.RESTING)
        left = button_row(ui, self._keys(ui, saved), card.right - 12, card.cy)
        when = datetime.fromtimestamp(files.plausible_time(saved.changed))
        date = ui.words("date", day=when.day, month=str(when.month), year=when.year)
        draw_saved(ui, self._app, card, saved, left - card.x - 8, f" · {date}")

    def _keys(self, ui: Controls, saved: Saved) -> list[Key]:
        app, words, path, name = self._app, ui.words, saved.path, saved.path.name
        if self._shelf == saves.REMOVED and self._move:
            return [Key(f"bring back {name}", words("bring-back"), partial(self._move, path), "undo")]
        if saved.record is None:
            keys = [Key(f"open {name}", words("record.why"), partial(opening.continue_match, app, path))]
        elif saved.record.result:
            keys = [Key(f"open {name}", words("look-back"), partial(opening.look_back, app, path), "eye")]
        else:
            keys = [
                Key(f"open {name}", words("continue"), partial(opening.continue_match, app, path), "play")
            ]
        if self._move and saved.record:
            keys.append(Key(f"export {name}", words("export"), partial(self._export, path), "export"))
        if self._move:
            keys.append(Key(f"remove {name}", "", partial(self._move, path), "bin"))
        return keys

    def _export(self, path: Path) -> None:
        match, _ = opening.read(self._app, path)
        if match:
            export(self._app, match)


class MatchesTab:
    def __init__(self, app: App, results: Results, shelf: str) -> None:
        self._app, self._results, self._shelf = app, results, shelf
        self._just_removed: Path | None = None

    def refresh(self) -> None:
        self._list = MatchList(
            self._app, self._results, self._shelf, saves.latest_first(saves.shelf(self._shelf)), self._move
        )

    def draw(self, ui: Controls, page: Box) -> None:
        ui.canvas.panel(page, palette.PAPER, 16)
        shelves = [Choice(shelf, ui.words(f"shelf.{shelf}")) for shelf in saves.SHELVES]
        row = Box(page.x + 20, page.y + 18, 440 * ui.canvas.growth, 48)
        segments(ui, "shelf", row, shelves, self._shelf, self._turn_to)
        if self._just_removed:
            undo = Key("undo", ui.words("remove.undo"), partial(self._move, self._just_removed), "undo")
            button_row(ui, [undo], page.right - 26, row.cy)
        self._list.draw(ui, Box(page.x + 14, row.bottom + 12, page.w - 34, page.bottom - row.bottom - 22))

    def _turn_to(self, shelf: str) -> None:
        self._shelf, self._just_removed = shelf, None
        self.refresh()

    def _move(self, path: Path) -> None:
        """To the removed matches, or back from them."""
        try:
            if path.parent.name == saves.REMOVED:
                self._just_removed = None
                saves.shelve(path)
            else:
                self._just_removed = saves.remove(path)
        except OSError as error:
            self._app.open(Notice(self._app, msg("remove.failed"), msg("because", cause=cause(error))))
        self.refresh()
