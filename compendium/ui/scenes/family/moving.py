"""Exporting, backing up, restoring, and a file dropped on the window."""

from functools import partial, reduce
from pathlib import Path

from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import moving, portable
from compendium.storage.trouble import cause
from compendium.text.translate import LANGUAGES
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes import opening
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.exporting import tell_unwritten
from compendium.ui.scenes.second_window import AlreadyOpen
from compendium.ui.widgets.buttons import Key, button, button_row, draw_icon
from compendium.ui.widgets.scrolling import scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark

_MOST_NAMED = 4


def _back_up(app: App) -> None:
    try:
        path, left_out = moving.back_up(app.settings, app.household)
    except OSError as error:
        tell_unwritten(app, error)
        return
    key = "backup.partly" if left_out else "backup.done"
    named = left_out if len(left_out) <= _MOST_NAMED else [*left_out[:_MOST_NAMED], msg("backup.others")]
    app.open(Notice(app, msg(key), msg(f"{key}.more", file=str(path), names=named)))


def take_file(app: App, path: Path) -> None:
    """Restore a backup, open a match, or bring in another program's games. The file itself is only read."""
    if app.second_window:
        app.open(AlreadyOpen(app))
        return
    try:
        if info := portable.game_for(path):
            _import(app, path, info)
        elif backup := moving.read_backup(path):
            _restore(app, backup)
        else:
            _adopt(app, path)
    except RecordError as error:
        app.open(Notice(app, msg("file.cannot-open"), msg("record.kept", reason=error.reason)))


def _import(app: App, path: Path, info: GameInfo) -> None:
    app.home()
    try:
        paths, refusals, remarks = portable.take_in(path, info)
    except OSError as error:
        tell_unwritten(app, error)
        return
    told = [*refusals, *remarks][:_MOST_NAMED]
    if len(paths) == 1:
        opening.go_to_match(app, paths[0])
    elif paths:
        told.insert(0, msg("portable.added", n=len(paths)))
    if told:
        title = "file.cannot-open" if not paths else "portable.partly" if refusals else "portable.done"
        app.open(Notice(app, msg(title), _sentences(told)))


def _sentences(told: list[Msg]) -> Msg:
    return reduce(lambda first, second: msg("sentences", first=first, second=second), told)


def _restore(app: App, backup: moving.Backup) -> None:
    from compendium.ui.scenes.table.play import PlayScene

    # A table that stayed open would write its own state over a match that has come back further on.
    if any(isinstance(scene, PlayScene) for scene in app.scenes):
        app.home()
    try:
        people, matches, remarks = moving.restore(backup, app.settings, app.household)
    except OSError as error:
        app.open(Notice(app, msg("restore.partly"), msg("restore.stopped", cause=cause(error))))
        return
    if app.settings.now.language in LANGUAGES and msg("restore.settings") in remarks:
        app.family_lang = app.settings.now.language
    problems = [document.problem for document in (app.household, app.settings) if document.problem]
    counts = msg("restore.done.more", people=people, matches=matches)
    told = [
        counts if people or matches or remarks or problems else msg("restore.nothing"),
        *remarks,
        *problems,
    ]
    app.open(Notice(app, msg("restore.partly" if problems else "restore.done"), _sentences(told)))


def _adopt(app: App, path: Path) -> None:
    match, warning = opening.read(app, path)
    if match is None:
        return
    app.home()
    try:
        (taken,) = moving.adopt([match], path.stat().st_mtime)
    except OSError as error:
        tell_unwritten(app, error)
        return
    opening.go_to_match(app, taken.path)
    if taken.news == "differs":
        app.open(Notice(app, msg("file.differs"), msg("file.differs.more")))
    if taken.news != "none":
        # Otherwise our own copy is what opens, and the damage costs nothing.
        opening.warn_of_damage(app, warning)


class MovingTab:
    def __init__(self, app: App) -> None:
        self._app = app

    def refresh(self) -> None:
        self._backups = moving.backups_at_hand()

    def draw(self, ui: Controls, page: Box) -> None:
        app, (left, right) = self._app, page.columns(2, 16)
        below = _draw_paper(ui, left, "backup", "export")
        write = partial(_back_up, app)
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
