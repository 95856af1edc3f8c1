"""Writing the book to print from a game's page."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from compendium import catalogue
from compendium.book.printing import Book, has_score_sheet
from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.message import msg
from compendium.storage import files
from compendium.storage.trouble import cause
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.desktop import Opening
from compendium.ui.diagrams import for_print
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import switch


class PrintDialog(Dialog):
    def __init__(self, app: App, info: GameInfo, options: Mapping[str, str]) -> None:
        super().__init__(app)
        self._chosen = {info: options}
        self._info, self._text = info, msg("book.ask.more" if has_score_sheet(info) else "book.ask.no-sheet")
        self._ways = {"large": app.reader.text_size > 100, "both-languages": False}
        self._games: Sequence[GameInfo] = ()
        self._coming: Iterator[str] | None = None
        self._pieces: list[str] = []
        self._file: Path | None = None
        self._opening: Opening | None = None

    def update(self, elapsed: float) -> bool:
        """A game a frame, so that the window answers and the work can be given up."""
        if self._file and self._opening and self._opening.failed:
            self._text = msg("book.no-browser", file=self._file.name, folder=str(self._file.parent))
            self._opening, self.app.stale = None, True
        if self._coming is None:
            return False
        if piece := next(self._coming, None):
            self._pieces.append(piece)
            self._text = msg("book.writing", n=min(len(self._pieces), len(self._games)), of=len(self._games))
        else:
            self._coming = None
            self._save()
        self.app.stale = True
        return self._coming is not None

    def draw(self, ui: Controls) -> None:
        words = ui.words
        ways, pitch = {} if self._coming or self._file else self._ways, 30 + 20 * ui.canvas.growth
        row = self.draw_question(ui, words("book.ask"), words.say(self._text), pitch * len(ways))
        for index, (way, on) in enumerate(ways.items()):
            place = Box(row.x, row.y - 10 - pitch * (len(ways) - index), row.w, pitch)
            switch(ui, way, place, words(f"book.{way}"), on, partial(ways.update, {way: not on}))
        left, right = row.columns(2, 12)
        if self._coming:
            button(ui, "cancel", right, words("cancel"), self.app.back, "paper")
        elif self._file:
            button(ui, "ok", left, words("understood"), self.app.back, "paper")
            button(ui, "open", right, words("book.open"), partial(self._open, self._file), "gold")
        else:
            button(ui, "all", left, words("book.all-games"), partial(self._begin, catalogue.games()), "paper")
            button(ui, "one", right, words("book.this-game"), partial(self._begin, [self._info]), "gold")

    def _begin(self, games: Sequence[GameInfo]) -> None:
        self._games, self._pieces = games, []
        large, both = self._ways["large"], self._ways["both-languages"]
        book = Book(games, self.app.lang, for_print, self._chosen, large=large, both_languages=both)
        self._coming = book.pieces()

    def _save(self) -> None:
        folder, about = files.out_folder(), self._info.id if len(self._games) == 1 else "compendium"
        try:
            name = f"{about}-{Words(self.app.lang)('book.file')}.html"
            path = files.hand_out(name, "".join(self._pieces).encode())
        except OSError as error:
            self._text = msg("book.failed", folder=str(folder), cause=cause(error))
        else:
            self._file, self._text = path, msg("book.written", file=path.name, folder=str(folder))

    def _open(self, path: Path) -> None:
        self._opening = Opening(path)
        self._text = msg("book.opening", file=path.name, folder=str(path.parent))
