"""Taking one match, or the whole household, to another computer."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec

from compendium import limits, record
from compendium.match import Match
from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import files, household, saves, settings
from compendium.storage.household import Household, HouseholdFile
from compendium.storage.settings import Settings, SettingsFile
from compendium.storage.trouble import cause

FORMAT = 1
_SIGNATURE = "backup"
_BACKUP_NAME = "compendium-backup"
_PLAIN_NAME = re.compile(r"\w[\w .()-]{0,100}\.json")


class BackupError(ValueError):
    def __init__(self, reason: Msg) -> None:
        super().__init__(reason.key)
        self.reason = reason


class _Match(msgspec.Struct):
    shelf: Literal["matches", "finished", "removed"]
    name: str
    changed: Annotated[float, msgspec.Meta(ge=0, le=2**33)]
    text: str
    """As text, so that even a damaged save moves as it is."""


class Backup(msgspec.Struct):
    compendium: str
    format: int
    settings: Settings
    household: Household
    matches: list[_Match]


class Restored(NamedTuple):
    people: int
    matches: int


def export(match: Match) -> Path:
    return files.hand_out(f"{match.info.id}-{time.strftime('%Y-%m-%d')}.json", match.to_record().encode())


def adopt(match: Match) -> Path:
    """Keep a match from elsewhere among our own, unless it is there already."""
    text = match.to_record()
    folder = saves.shelf(saves.FINISHED if match.result else saves.UNFINISHED)
    theirs = record.decode(text)
    for name in saves.dated(folder):
        if name.startswith(f"{match.info.id}-") and saves.describe(folder / name).record == theirs:
            return folder / name
    path = folder / saves.new_name(match.info.id)
    files.write_whole(path, text.encode())
    return path


def back_up(preferences: SettingsFile, people: HouseholdFile) -> Path:
    preferences.refresh()
    people.refresh()
    matches = [
        _Match(shelf, name if _PLAIN_NAME.fullmatch(name) else saves.new_name("match"), changed, text)  # type: ignore[arg-type]
        for shelf in saves.SHELVES
        for name, changed in saves.dated(saves.shelf(shelf)).items()
        for text in [files.read_text(saves.shelf(shelf) / name, limits.BACKUP_BYTES)]
    ]
    data = msgspec.json.format(
        msgspec.json.encode(Backup(_SIGNATURE, FORMAT, preferences.now, people.now, matches))
    )
    files.check_size(len(data), limits.BACKUP_BYTES)
    return files.hand_out(f"{_BACKUP_NAME}-{time.strftime('%Y-%m-%d')}.json", data)


def backups_at_hand() -> list[Path]:
    """Those in the places where a copied file usually lands, the latest first."""
    found = {
        folder / name: changed
        for folder in files.landing_folders()
        for name, changed in saves.dated(folder).items()
        if name.startswith(_BACKUP_NAME)
    }
    return sorted(found, key=found.__getitem__, reverse=True)


def read_backup(path: Path) -> Backup | None:
    """None if the file is something else. Raises BackupError if it cannot be read, or is a bad backup."""
    try:
        text = files.read_text(path, limits.BACKUP_BYTES)
    except OSError as error:
        raise BackupError(msg("record.unread", cause=cause(error))) from error
    if not re.search(rf'"compendium"\s*:\s*"{_SIGNATURE}"', text):
        return None
    if limits.nests_too_deep(text):
        raise BackupError(msg("record.too-deep", n=limits.NESTING))
    try:
        head = msgspec.json.decode(text, type=record.Head)
        if isinstance(head.format, int) and head.format > FORMAT:
            raise BackupError(msg("backup.newer"))
        backup = msgspec.json.decode(text, type=Backup)
    except msgspec.DecodeError as error:
        raise BackupError(msg("record.damaged", detail=str(error))) from error
    if backup.settings.format > settings.FORMAT or backup.household.format > household.FORMAT:
        raise BackupError(msg("backup.newer"))
    return backup


def restore(backup: Backup, preferences: SettingsFile, people: HouseholdFile) -> Restored:
    """Add what is missing here. Nothing that is here is changed, so it is safe to repeat."""
    added = sum(map(_restore_match, backup.matches))
    newcomers = sum(people.now.get(person.id) is None for person in backup.household.people)
    people.change(lambda ours: _merge_people(ours, backup.household))
    preferences.change(lambda ours: _merge_settings(ours, backup.settings))
    return Restored(newcomers, added)


def _restore_match(theirs: _Match) -> bool:
    name = theirs.name if _PLAIN_NAME.fullmatch(theirs.name) else "match.json"
    stem, copies = name.removesuffix(".json"), 1
    while ours := saves.find(name):
        if _covers(ours, theirs.text):
            return False
        copies += 1
        name = f"{stem}-{copies}.json"
    path = saves.shelf(theirs.shelf) / name
    # The backup is still there if the power fails, so thousands of files need not each wait for the disk.
    files.write_whole(path, theirs.text.encode(), durable=False)
    os.utime(path, (theirs.changed, theirs.changed))
    return True


def _covers(path: Path, text: str) -> bool:
    """The save is that match, perhaps further on."""
    with suppress(RecordError):
        if (own := saves.read(path)) == text:
            return True
        ours, theirs = record.decode(own), record.decode(text)
        same_start = (ours.game, ours.seed, ours.options) == (theirs.game, theirs.seed, theirs.options)
        return same_start and ours.moves[: len(theirs.moves)] == theirs.moves
    return False


def _merge_people(ours: Household, theirs: Household) -> None:
    for person in theirs.people:
        if ours.get(person.id) is None:
            name = person.name if person.removed else ours.free_name(person.name)
            ours.people.append(msgspec.structs.replace(person, name=name))
    ours.evening = ours.evening or theirs.evening


def _merge_settings(ours: Settings, theirs: Settings) -> None:
    untouched = Settings(settings.FORMAT)
    for name in set(Settings.__struct_fields__) - {"full_screen"}:
        if getattr(ours, name) == getattr(untouched, name):
            setattr(ours, name, getattr(theirs, name))
    ours.favourites = list(dict.fromkeys([*ours.favourites, *theirs.favourites]))
    ours.set_ups = theirs.set_ups | ours.set_ups
