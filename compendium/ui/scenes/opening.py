"""The ways to a table. Its code is imported only here and when needed, so that the catalogue is up sooner."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from compendium.ui.app import App
from compendium.ui.scenes.dialog import Notice

if TYPE_CHECKING:
    from compendium.match import Match


def sit_down(app: App, match: Match, save: SaveFile | None = None) -> SaveFile:
    """Play a match: a new one, or the one that has this file."""
    from compendium.sitting import Sitting
    from compendium.ui.scenes.table.play import PlayScene

    fresh, save = save is None, save or SaveFile()
    app.home(PlayScene(app, Sitting(match), save, fresh=fresh))
    return save


def continue_match(app: App, path: Path) -> None:
    for save, held in saves.UNSAVED.items():
        if save.path == path:
            sit_down(app, held, save)
            return
    match, warning = read(app, path)
    if match is None:
        return
    # A damaged file stays as it is; what could be rescued goes on in a new one.
    save = sit_down(app, match, None if warning else SaveFile(path))
    if warning and save.path:
        app.household.relink(path.name, save.path.name)
    warn_of_damage(app, warning)


def look_back(app: App, path: Path) -> None:
    from compendium.ui.scenes.table.replay import ReplayScene

    match, warning = read(app, path)
    if match:
        app.open(ReplayScene(app, match))
        warn_of_damage(app, warning)


def read(app: App, path: Path) -> tuple[Match | None, Msg | None]:
    """Says why if there is no match to be had."""
    try:
        match, warning = saves.open_match(path)
    except RecordError as error:
        app.open(Notice(app, msg("record.cannot-open"), msg("record.kept", reason=error.reason)))
        return None, None
    match.seats = app.household.now.up_to_date(match.seats)
    return match, warning


def warn_of_damage(app: App, warning: Msg | None) -> None:
    if warning:
        app.open(Notice(app, msg("record.was-damaged"), warning))
