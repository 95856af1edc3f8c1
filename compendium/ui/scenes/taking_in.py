"""A file that is dropped on the window, or chosen to be restored."""

from functools import reduce
from pathlib import Path

from compendium.catalogue import GameInfo
from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import moving, portable
from compendium.storage.trouble import cause
from compendium.text.translate import LANGUAGES
from compendium.ui.app import App
from compendium.ui.scenes import opening
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.exporting import tell_unwritten
from compendium.ui.scenes.second_window import AlreadyOpen

_MOST_TOLD = 4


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
    told = [*refusals, *remarks][:_MOST_TOLD]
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
