"""Taking one match, or the whole household, to another computer."""

import os
import re
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from compendium import limits, record
from compendium.match import Match
from compendium.message import Msg, msg
from compendium.record import RecordError
from compendium.storage import copies, files, household, saves, settings
from compendium.storage.copies import Arrival, Taken
from compendium.storage.household import Evening, Household, HouseholdFile
from compendium.storage.settings import Settings, SettingsFile

FORMAT = 1
_SIGNATURE = "backup"
_BACKUP_NAME = "compendium-backup"
# What every system allows in the name of a file.
_UNSAFE = re.compile(r"^\W+|[^\w .,'’()!&+-]")


class _Match(msgspec.Struct):
    shelf: Literal["matches", "finished", "removed"]
    name: str
    changed: float
    text: str
    """As text, so that even a damaged save moves as it is."""


class Backup(msgspec.Struct):
    compendium: str
    format: int
    settings: Settings
    household: Household
    matches: list[_Match]


class BackedUp(NamedTuple):
    path: Path
    left_out: list[str]
    """The names of the files that could not be read."""


class Restored(NamedTuple):
    people: int
    matches: int
    remarks: tuple[Msg, ...] = ()
    """Whatever else has changed, or could not be taken."""


def export(match: Match) -> Path:
    return files.hand_out(f"{match.info.id}-{time.strftime('%Y-%m-%d')}.json", match.to_record().encode())


def adopt(matches: Sequence[Match], changed: float) -> list[Taken]:
    """Keep matches from elsewhere among our own, unless they are there already."""
    arrivals = [
        Arrival(saves.shelf_for(match.result).name, saves.new_name(match.info.id), changed, match.to_record())
        for match in matches
    ]
    by_name = copies.take_in(arrivals)
    taken = [by_name[arrival.name] for arrival in arrivals]
    removed = {each.path for each in taken if each.path.parent.name == saves.REMOVED}
    brought_back = {path: saves.shelve(path) for path in removed}
    return [each._replace(path=brought_back.get(each.path, each.path)) for each in taken]


def back_up(preferences: SettingsFile, people: HouseholdFile) -> BackedUp:
    left_out = [document.path.name for document in (people, preferences) if document.incomplete]
    matches = []
    for shelf in saves.SHELVES:
        folder = saves.shelf(shelf)
        if os.path.lexists(folder) and not os.access(folder, os.R_OK | os.X_OK):
            left_out.append(f"{shelf}/")
        for name, changed in saves.dated(folder).items():
            try:
                text = saves.read(folder / name)
            except RecordError:
                left_out.append(record.printable(name))
            else:
                matches.append(_Match(shelf, _safe(name), files.plausible_time(changed), text))  # type: ignore[arg-type]
    backup = Backup(_SIGNATURE, FORMAT, preferences.now, people.now, matches)
    data = msgspec.json.format(msgspec.json.encode(backup))
    files.check_size(len(data), limits.BACKUP_BYTES)
    return BackedUp(files.hand_out(f"{_BACKUP_NAME}-{time.strftime('%Y-%m-%d')}.json", data), left_out)


def _safe(name: str) -> str:
    return f"{_UNSAFE.sub('', name.removesuffix('.json'))[:80] or 'match'}.json"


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
    """None if the file is something else. Raises RecordError if it cannot be read, or is a bad backup."""
    # Only a backup may be large, so any other large file is refused unread.
    promising = all(files.mentions(files.both_ends(path), word) for word in ("compendium", _SIGNATURE))
    text = saves.read(path, limits.BACKUP_BYTES if promising else limits.MATCH_BYTES)
    if not re.search(rf'"compendium"\s*:\s*"{_SIGNATURE}"', text):
        return None
    try:
        head = msgspec.json.decode(text, type=record.Head)
        newer = isinstance(head.format, int) and head.format > FORMAT
        backup = None if newer else msgspec.json.decode(text, type=Backup)
    except RecursionError as error:
        raise RecordError("the backup is nested too deep", msg("record.too-deep")) from error
    except msgspec.DecodeError as error:
        reason = msg("record.damaged", detail=record.where_wrong(text, error))
        raise RecordError(f"the backup is damaged: {error}", reason) from error
    if not backup or backup.settings.format > settings.FORMAT or backup.household.format > household.FORMAT:
        raise RecordError("the backup is from a newer Compendium", msg("backup.newer"))
    return backup


def restore(backup: Backup, preferences: SettingsFile, people: HouseholdFile) -> Restored:
    """Add what is missing here. Nothing that is here is lost, so it is safe to repeat."""
    ours, theirs = people.now, backup.household
    known = {person.id for person in ours.people}
    podiums = ours.take_podiums(theirs)
    people.change(lambda _: ours.take_people(theirs))
    newcomers = [person for person in ours.people if person.id not in known]
    merged = [p.name for p in newcomers if p.merged_into and theirs.owners()[p.id] == p.id]
    remarks = [msg("restore.merged", names=merged)] if merged else []

    taken = copies.take_in(Arrival(m.shelf, _safe(m.name), m.changed, m.text) for m in backup.matches)
    news = [each.news for each in taken.values()]
    notable = [kind for kind in ("further", "differs", "unreadable") if kind in news]
    remarks += [msg(f"restore.{kind}", n=news.count(kind)) for kind in notable]
    in_use = [taken[_safe(match.name)] for match in backup.matches if match.shelf != saves.REMOVED]
    if removed_here := sum(each.path.parent.name == saves.REMOVED for each in in_use):
        remarks.append(msg("restore.removed", n=removed_here))
    if podiums:
        remarks.append(msg("restore.podiums", n=podiums))
    if theirs.evening and (remark := _take_evening(people, theirs.evening, taken)):
        remarks.append(remark)

    before = preferences.encoded()
    preferences.change(lambda own: own.take_unchosen(backup.settings))
    if preferences.encoded() != before:
        remarks.append(msg("restore.settings"))
    added = news.count("added") + news.count("unreadable")
    return Restored(sum(not person.merged_into for person in newcomers), added, tuple(remarks))


def _take_evening(people: HouseholdFile, theirs: Evening, taken: dict[str, Taken]) -> Msg | None:
    """Theirs is taken if it is ours played on, or if we have begun none."""
    rounds, played_on = [], False
    for each in theirs.rounds:
        kept = taken.get(_safe(each.match)) if each.match else None
        rounds.append(msgspec.structs.replace(each, match=kept.path.name) if kept else each)
        played_on |= kept is not None and kept.news != "none"
    theirs, ours = msgspec.structs.replace(theirs, rounds=rounds), people.now.evening
    if theirs == ours or theirs.matches & set(people.now.past_evenings):
        return None
    if ours and ours.begun and theirs.begun and not theirs.matches >= ours.matches:
        return None if theirs.matches < ours.matches else msg("restore.evening-waits")
    if ours and theirs.matches <= ours.matches and not played_on:
        return None
    people.set_evening(theirs)
    return msg("restore.evening")
