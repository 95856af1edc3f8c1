"""Exporting, backing up, restoring, and a file dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from compendium.geometry import Box
from compendium.match import Match
from compendium.message import msg
from compendium.storage import moving
from compendium.storage.trouble import cause
from compendium.ui.app import App
from compendium.ui.art import palette
from compendium.ui.art.kit import Shadow
from compendium.ui.controls import Controls
from compendium.ui.scenes import opening
from compendium.ui.scenes.dialog import Notice
from compendium.ui.widgets.buttons import Key, button, button_row, draw_icon
from compendium.ui.widgets.scrolling import scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark


def export(app: App, match: Match) -> None:
    _hand_out(app, "export", partial(moving.export, match))


def _hand_out(app: App, key: str, write: Callable[[], Path]) -> None:
    try:
        app.open(Notice(app, msg(f"{key}.done"), msg(f"{key}.done.more", file=str(write()))))
    except OSError as error:
        app.open(Notice(app, msg("unwritten"), msg("unwritten.more", cause=cause(error))))


def take_file(app: App, path: Path) -> None:
    """Restore a backup, or open a match. The file itself is only read."""
    try:
        if backup := moving.read_backup(path):
            restored = moving.restore(backup, app.settings, app.household)
            problem = app.household.problem or app.settings.problem
            told = msg("restore.done.more", **restored._asdict()) if any(restored) else msg("restore.nothing")
            app.open(Notice(app, msg("restore.partly" if problem else "restore.done"), problem or told))
            return
        match, warning = opening.read(app, path)
        if match:
            ours = moving.adopt(match)
            app.home()
            (opening.look_back if match.result else opening.continue_match)(app, ours)
        opening.warn_of_damage(app, warning)
    except moving.BackupError as error:
        app.open(Notice(app, msg("file.cannot-open"), msg("record.kept", reason=error.reason)))
    except OSError as error:
        app.open(Notice(app, msg("unwritten"), msg("unwritten.more", cause=cause(error))))


class MovingTab:
    def __init__(self, app: App) -> None:
        self._app = app

    def refresh(self) -> None:
        self._backups = moving.backups_at_hand()

    def draw(self, ui: Controls, page: Box) -> None:
        app, (left, right) = self._app, page.columns(2, 16)
        below = _draw_paper(ui, left, "backup", "export")
        write = partial(_hand_out, app, "backup", partial(moving.back_up, app.settings, app.household))
        button(
            ui, "back-up", Box(below.x, below.y, below.w, 62), ui.words("backup"), write, "gold", "export", 22
        )
        below = _draw_paper(ui, right, "restore", "import")
        if not self._backups:
            draw_remark(ui, below, ui.words("restore.none"))
        scrolling_rows(ui, "backups", below, self._backups, 78, partial(self._draw_backup, ui))

    def _draw_backup(self, ui: Controls, row: Box, path: Path) -> None:
        card, canvas = row.inset(4), ui.canvas
        canvas.panel(card, palette.CARD, 12, shadow=Shadow.RESTING)
        key = Key(
            f"restore {self._backups.index(path)}", ui.words("restore"), partial(take_file, self._app, path)
        )
        room = button_row(ui, [key], card.right - 10, card.cy) - card.x - 24
        canvas.text(path.stem, (card.x + 14, card.cy - 14), 18, bold=True, width=room)
        canvas.text(path.parent.name, (card.x + 14, card.cy + 15), 16, palette.SOFT_INK, width=room)


def _draw_paper(ui: Controls, paper: Box, key: str, sign: str) -> Box:
    """Return the room under its words."""
    canvas, inner = ui.canvas, paper.inset(28, 22)
    canvas.panel(paper, palette.PAPER, 16)
    draw_icon(canvas, sign, (inner.x + 17, inner.y + 22), 34)
    canvas.text(ui.words(key), (inner.x + 48, inner.y + 21), 28, bold=True, width=inner.w - 48)
    top = (
        inner.y
        + 80
        + canvas.paragraph(ui.words(f"{key}.about"), Box(inner.x, inner.y + 58, inner.w, 380), 19)
    )
    return Box(inner.x, top, inner.w, inner.bottom - top)
