"""One file per match: in `matches/` while it lasts, then in `finished/`; in `removed/` if unwanted."""

from __future__ import annotations

import os
import time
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


class Saved(NamedTuple):
    """An entry in a list of matches."""

    path: Path
    changed: float
    record: Record | None
    problem: Msg | None = None


class SaveFile:
    """The file that a match is written to after every move."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.problem: Msg | None = None
        self._as_left = _stamp(path)

    def write(self, match: Match) -> None:
        folder = shelf(UNFINISHED if match.result is None else FINISHED)
        try:
            with files.alone_in(files.data_folder()):
                forked = self._taken_over()
                if self.path is None or forked:
                    self.path, self._as_left = folder / new_name(match.info.id), None
                files.write_whole(self.path, match.to_record().encode())
                self._as_left = _stamp(self.path)
                if self.path.parent != folder:
                    self.path = files.move_aside(self.path, folder)
            self.problem = msg("save.forked") if forked else None
            UNSAVED.pop(self, None)
        except OSError as error:
            UNSAVED[self] = match
            self.problem = msg("save.failed", folder=str(files.data_folder()), cause=cause(error))

    def _taken_over(self) -> bool:
        """Another running copy has played on in this file, and its moves must not be written over."""
        if self.path is None or self._as_left is None:
            return False
        now = _stamp(self.path) or _stamp(find(self.path.name))
        return now not in (None, self._as_left)


UNSAVED: dict[SaveFile, Match] = {}
"""Matches whose last write failed. They are held until one succeeds, even after their table is left."""


def retry_unsaved() -> None:
    for save, match in list(UNSAVED.items()):
        save.write(match)


def _stamp(path: Path | None) -> tuple[int, int, int] | None:
    with suppress(OSError):
        if path:
            status = path.stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
    return None


def shelf(name: str) -> Path:
    return files.data_folder() / name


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
    return dates


def latest_first(folder: Path) -> list[str]:
    dates = dated(folder)
    return sorted(dates, key=dates.__getitem__, reverse=True)


def find(name: str) -> Path | None:
    """The save of this name, on whichever shelf it lies."""
    paths = (shelf(each) / Path(name).name for each in SHELVES)
    return next((path for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def describe(path: Path) -> Saved:
    """What a file holds, without replaying it."""
    changed = 0.0
    with suppress(OSError):
        changed = path.stat().st_mtime
    try:
        saved = record.decode_beginning(read(path))
        if len(saved.seats) not in catalogue.get(saved.game).players:
            raise RecordError(f"{saved.game} is not for {len(saved.seats)} players")
    except RecordError as error:
        return Saved(path, changed, None, error.reason)
    except LookupError:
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
    return files.move_aside(path, shelf(REMOVED))


def shelve(path: Path) -> Path:
    """Move a save to where it belongs."""
    saved = describe(path).record
    return files.move_aside(path, shelf(FINISHED if saved and saved.result else UNFINISHED))


def read(path: Path) -> str:
    try:
        return files.read_text(path, limits.MATCH_BYTES)
    except OSError as error:
        raise RecordError(f"cannot read {path}: {error}", msg("record.unread", cause=cause(error))) from error
