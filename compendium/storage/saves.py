"""One file per match: in `matches/` while it lasts, then in `finished/`; in `removed/` if unwanted."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from compendium import catalogue, limits, record
from compendium.message import Msg, msg
from compendium.record import Record, RecordError
from compendium.storage import files
from compendium.storage.trouble import cause

if TYPE_CHECKING:
    from compendium.match import Match

UNFINISHED, FINISHED, REMOVED = SHELVES = ("matches", "finished", "removed")
_GIVEN_NAME = re.compile(r"(?P<game>[a-z0-9-]+)-\d{8}-[0-9a-f]{8}(-\d+)?\.json")


class Saved(NamedTuple):
    """An entry in a list of matches."""

    path: Path
    changed: float
    record: Record | None
    problem: Msg | None = None


class SaveFile:
    """The file that a match is written to after every move. Without a path it is a new match."""

    def __init__(self, path: Path | None = None, *, damaged: bool = False) -> None:
        self.path = path
        self.problem: Msg | None = None
        self.changed = 0.0
        self._damaged = damaged

    def write(self, match: Match) -> None:
        folder = shelf_for(match.result)
        if self.path is None:
            self.path, match.id = folder / new_name(match.info.id), os.urandom(8).hex()
        self.changed = time.time()
        try:
            if self._damaged:
                copy_to_removed(self.path, "-damaged")
                self._damaged = False
            files.write_whole(self.path, match.to_record().encode())
            if self.path.parent != folder:
                self.path = files.move_aside(self.path, folder)
            self.problem = None
            UNSAVED.pop(self, None)
        except OSError as error:
            UNSAVED[self] = match
            self.problem = msg("save.failed", folder=str(files.data_folder()), cause=cause(error))

    def discard(self) -> None:
        """For a match in which there is nothing to lose."""
        UNSAVED.pop(self, None)
        if self.path:
            with suppress(OSError):
                files.delete(self.path)


UNSAVED: dict[SaveFile, Match] = {}
"""Matches whose last write failed. Until one succeeds, they are listed, found and read as if it had."""


def retry_unsaved() -> None:
    for save, match in list(UNSAVED.items()):
        save.write(match)


def held(path: Path) -> SaveFile | None:
    """The save that is waiting to be written here."""
    return next((save for save in UNSAVED if _due_at(save) == path), None)


def _due_at(save: SaveFile) -> Path:
    assert save.path is not None
    return shelf_for(UNSAVED[save].result) / save.path.name


def shelf(name: str) -> Path:
    return files.data_folder() / name


def shelf_for(result: object) -> Path:
    return shelf(UNFINISHED if result is None else FINISHED)


def new_name(game: str) -> str:
    return f"{game}-{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}.json"


def dated(folder: Path) -> dict[str, float]:
    """The names of the saves in a folder, and when each was last written."""
    dates = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            try:
                if entry.name.endswith(".json"):
                    dates[entry.name] = entry.stat().st_mtime
                else:
                    files.sweep(entry)
            except OSError:
                continue
    for save in UNSAVED:
        due = _due_at(save)
        if save.path == folder / due.name:
            dates.pop(due.name, None)
        if due.parent == folder:
            dates[due.name] = save.changed
    return dates


def latest_first(folder: Path) -> list[str]:
    dates = dated(folder)
    return sorted(dates, key=dates.__getitem__, reverse=True)


def everything(game: str = "") -> Iterator[Saved]:
    """The saves on all shelves. With a game, those that the box named after another are not even read."""
    for folder in map(shelf, SHELVES):
        for name in dated(folder):
            given = _GIVEN_NAME.fullmatch(name)
            if not game or given is None or given["game"] == game:
                yield describe(folder / name)


def find(name: str) -> Path | None:
    """The save of this name, on whichever shelf it lies."""
    paths = [shelf(each) / Path(name).name for each in SHELVES]
    return next(filter(held, paths), None) or next(filter(os.path.isfile, paths), None)


def describe(path: Path) -> Saved:
    """What a file holds, without replaying it."""
    changed = 0.0
    with suppress(OSError):
        changed = save.changed if (save := held(path)) else path.stat().st_mtime
    try:
        saved = record.decode_beginning(read(path))
        if len(saved.seats) not in catalogue.get(saved.game).as_played(saved.real_cards).players:
            raise RecordError(f"{saved.game} is not for {len(saved.seats)} players")
    except RecordError as error:
        return Saved(path, changed, None, error.reason)
    except (LookupError, ValueError):
        return Saved(path, changed, None, msg("record.unknown-game"))
    return Saved(path, changed, saved)


def open_match(path: Path) -> tuple[Match, Msg | None]:
    """The match, and a warning if it is only whole up to some move. Raises RecordError if it is less."""
    # Listing the saves must not cost the start-up the whole engine.
    from compendium.match import Match

    text = read(path)
    try:
        return Match.from_record(text), None
    except RecordError:
        match, _ = Match.replay(record.decode_beginning(text))
        return match, msg("record.rescued", n=len(match.played))


def remove(path: Path) -> Path:
    if save := held(path):
        files.write_whole(removed := files.unused(shelf(REMOVED) / path.name), read(path).encode())
        assert save.path is not None
        files.delete(save.path)
        del UNSAVED[save]
        return removed
    return files.move_aside(path, shelf(REMOVED))


def copy_to_removed(path: Path, label: str) -> None:
    """Keep a file as it is, before something else takes its place."""
    with suppress(FileNotFoundError):
        files.write_whole(files.unused(shelf(REMOVED) / f"{path.stem}{label}.json"), path.read_bytes())


def shelve(path: Path) -> Path:
    """Move a save to where it belongs."""
    saved = describe(path).record
    return files.move_aside(path, shelf_for(saved.result if saved else None))


def read(path: Path, most: int = limits.MATCH_BYTES) -> str:
    if save := held(path):
        return UNSAVED[save].to_record()
    try:
        return files.read_text(path, most)
    except (OSError, UnicodeDecodeError) as error:
        # Nobody is told to save a photograph as UTF-8.
        if isinstance(error, UnicodeDecodeError) and not files.mentions(error.object, "compendium"):
            raise RecordError(f"{path} is not a Compendium match", msg("record.foreign")) from error
        raise RecordError(f"cannot read {path}: {error}", msg("record.unread", cause=cause(error))) from error
