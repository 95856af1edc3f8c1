"""The ways to a table. Its code is imported only here and when needed, so that the catalogue is up sooner."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from compendium.message import Msg, msg
from compendium.record import RecordError, decode
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from compendium.ui.app import App
from compendium.ui.scenes.dialog import Notice

if TYPE_CHECKING:
    from compendium.match import Match


def sit_down(app: App, match: Match, save: SaveFile | None = None, with_phones: bool = False) -> SaveFile:
    """Play a match: a new one, or the one that has this file."""
    from compendium.ui.scenes.table import play

    return play.sit_down(app, match, save, with_phones)


def continue_match(app: App, path: Path) -> None:
    from compendium.storage import copies

    if save := saves.held(path):
        held = saves.UNSAVED[save]
        held.seats = app.household.now.up_to_date(held.seats)
        sit_down(app, held, save)
        return
    match, warning = read(app, path)
    if match is None:
        return
    if warning is None:
        sit_down(app, match, SaveFile(path))
    elif further := copies.further_copy(path, decode(match.to_record())):
        with suppress(OSError):
            saves.remove(path)
        go_to_match(app, further)
        warn_of_damage(app, msg("record.played-on"))
    else:
        sit_down(app, match, SaveFile(path, damaged=True)).write(match)
        warn_of_damage(app, msg("record.replaced", n=len(match.played)))


def go_to_match(app: App, path: Path) -> None:
    """To its table if it is under way, or else to its replay."""
    saved = saves.describe(path).record
    app.home()
    (look_back if saved and saved.result else continue_match)(app, path)


def look_back(app: App, path: Path) -> None:
    from compendium.ui.scenes.table.replay import ReplayScene

    match, warning = read(app, path)
    if match:
        app.open(ReplayScene(app, match, partial(sit_down, app)))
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
