"""One file per match: `matches/` while it lasts, then `finished/`."""

from __future__ import annotations

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from compendium import catalogue, record
from compendium.message import Msg, msg
from compendium.record import Record, RecordError
from compendium.storage import files
from compendium.storage.trouble import cause

if TYPE_CHECKING:
    from compendium.match import Match


@dataclass(frozen=True)
class Saved:
    """An entry in the list of matches to continue."""

    path: Path
    changed: float
    record: Record | None
    problem: Msg | None = None


class SaveFile:
    """The file that a match is written to after every move."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.problem: Msg | None = None

    def write(self, match: Match) -> None:
        folder = files.data_folder() / ("matches" if match.result is None else "finished")
        try:
            if self.path is None:
                self.path = folder / f"{match.info.id}-{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}.json"
            files.write_whole(self.path, match.to_record().encode())
            if self.path.parent != folder:
                self.path = files.move_aside(self.path, folder)
            self.problem = None
        except OSError as error:
            self.problem = msg("save.failed", folder=str(files.data_folder()), cause=cause(error))


def unfinished() -> list[Path]:
    """The files of the matches to continue, the latest first."""
    folder, dated = files.data_folder() / "matches", []
    with suppress(OSError):
        files.sweep(folder)
        for path in folder.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime, path))
    return [path for _, path in sorted(dated, reverse=True)]


def describe(path: Path) -> Saved:
    """What a file holds, without replaying it."""
    changed = 0.0
    with suppress(OSError):
        changed = path.stat().st_mtime
    try:
        saved = _read(path)
        catalogue.get(saved.game)
    except RecordError as error:
        return Saved(path, changed, None, error.reason)
    except LookupError:
        return Saved(path, changed, None, msg("record.unknown-game"))
    return Saved(path, changed, saved)


def open_match(path: Path) -> tuple[Match, Msg | None]:
    """The match, and a warning if it is only whole up to some move. Raises RecordError if it is less."""
    # Listing the saves must not cost the start-up the whole engine.
    from compendium.match import Match

    text = _text(path)
    try:
        return Match.from_record(text), None
    except RecordError:
        match, _ = Match.replay(record.decode_beginning(text))
        return match, msg("record.rescued", n=len(match.played))


def remove(path: Path) -> None:
    """Take a match off the list. Its file is kept, in `removed/`."""
    files.move_aside(path, files.data_folder() / "removed")


def _read(path: Path) -> Record:
    return record.decode_beginning(_text(path))


def _text(path: Path) -> str:
    try:
        return files.read_text(path)
    except OSError as error:
        raise RecordError(f"cannot read {path}: {error}", msg("record.unread", cause=cause(error))) from error
