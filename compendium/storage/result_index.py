"""An index of the finished matches' results, which can always be made anew."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from math import inf
from pathlib import Path

import msgspec

from compendium import catalogue, record
from compendium.record import Outcome, Record
from compendium.resources import sealed, unsealed
from compendium.storage import files, saves
from compendium.storage.reports import write_report
from compendium.storage.saves import Saved

TITLE = "title"
"""Among a tally's house rules, the name of the game that a score pad was kept for."""


class Kind(msgspec.Struct, array_like=True, frozen=True, gc=False):
    """All that is counted of a match but its scores. A family's many matches are of few kinds."""

    game: str
    options: tuple[tuple[str, str], ...]
    members: tuple[str, ...]
    """By seat; empty where the computer held it at the end."""
    winners: tuple[int, ...]
    places: tuple[int, ...]
    sets_records: bool
    one_person: bool
    """A person had the only seat at the end, with a name or without."""


class Entry(msgspec.Struct, array_like=True, gc=False):
    changed: float
    checked: bool = True
    """The result is the one that today's rules give."""
    kind: int | None = None
    """Its place among the kinds; None for a file with no result to be read."""
    identity: str = ""
    scores: tuple[int | None, ...] = ()
    merits: tuple[int | None, ...] = ()
    deal: int | None = None
    """The number of a patience."""


_Index = tuple[bytes, list[Entry], list[Kind]]
"""The files' names with a slash between them, an entry for each, and the kinds."""


class ResultIndex:
    """The finished matches as of `catch_up`. A result of older rules stands until `check` replays it."""

    def __init__(self) -> None:
        self._folder, self._index = saves.shelf(saves.FINISHED), files.cache_folder() / "results.index"
        fields = Entry.__struct_fields__, Kind.__struct_fields__
        self._key = f"{self._folder!a} {record.RULINGS} {fields}".encode()
        self._entries: dict[str, Entry] = {}
        self._kinds: list[Kind] = []
        self._altered = False
        self._in_order: list[tuple[str, Entry, int]] | None = None
        self.unchecked: list[str] = []
        with suppress(OSError, ValueError):
            kept = unsealed(self._index.read_bytes(), self._key)
            names, entries, self._kinds = msgspec.msgpack.decode(kept, type=_Index)
            self._entries = dict(zip(os.fsdecode(names).split("/"), entries, strict=False))

    def catch_up(self) -> None:
        """Read the heads of the saves that are new to the index."""
        dates, self._in_order = saves.dated(self._folder), None
        for gone in self._entries.keys() - dates.keys():
            del self._entries[gone]
        for name, changed in dates.items():
            entry = self._entries.get(name)
            # A file that could not be read may have been unlocked since, which leaves its date as it was.
            if entry is None or entry.changed != changed or entry.kind is None:
                entry = self._entries[name] = self._entry(saves.describe(self._folder / name).record, changed)
                self._altered |= entry.kind is not None
        unchecked = {name: entry for name, entry in self._entries.items() if not entry.checked}
        # Those that were cut short are the likeliest to change, and the last in the list goes first.
        self.unchecked = sorted(
            unchecked,
            key=lambda name: (
                not self._kinds[unchecked[name].kind or 0].sets_records,
                unchecked[name].changed,
            ),
        )
        self.store()

    def check(self, seconds: float = inf) -> None:
        """Replay unchecked matches for about this long."""
        until = time.monotonic() + seconds
        while self.unchecked and time.monotonic() < until:
            self._check(self.unchecked[-1])
        if not self.unchecked:
            self.store()

    def store(self) -> None:
        if self._altered:
            # Kept in order, so that the next sorting has next to nothing to do.
            self._entries = dict(self._by_date())
            index: _Index = os.fsencode("/".join(self._entries)), [*self._entries.values()], self._kinds
            with suppress(OSError):
                files.write_whole(
                    self._index, sealed(msgspec.msgpack.encode(index), self._key), durable=False
                )
            self._altered = False

    def describe(self, path: Path) -> Saved:
        """Like `saves.describe`, but with the result that today's rules give."""
        saved = saves.describe(path)
        if saved.record is None or saved.record.trusted:
            return saved
        entry = self._entries.get(path.name)
        if path.parent != self._folder or entry is None or entry.changed != saved.changed:
            return saved._replace(record=_replayed(saved.record))
        if not entry.checked:
            entry = self._check(path.name)
        if entry.kind is not None:
            kind = self._kinds[entry.kind]
            saved.record.result = Outcome(kind.winners, kind.places, entry.scores, entry.merits)
        return saved

    def _by_date(self) -> list[tuple[str, Entry]]:
        return sorted(self._entries.items(), key=lambda item: item[1].changed)

    def _counted(self) -> list[tuple[str, Entry, int]]:
        """With its name and kind: the earliest first, and of the copies of one match only the latest."""
        if self._in_order is None:
            by_date = self._by_date()
            latest = {entry.identity: entry for _, entry in by_date}
            self._in_order = [
                (name, entry, entry.kind)
                for name, entry in by_date
                if entry.kind is not None and latest[entry.identity] is entry
            ]
        return self._in_order

    def _check(self, name: str) -> Entry:
        saved = saves.describe(self._folder / name).record
        entry = self._entry(_replayed(saved) if saved else None, self._entries[name].changed)
        entry.checked = self._altered = True
        self._entries[name], self._in_order = entry, None
        with suppress(ValueError):
            self.unchecked.remove(name)
        return entry

    def _entry(self, saved: Record | None, changed: float) -> Entry:
        if saved is None or (result := saved.result) is None:
            return Entry(changed)
        info, title = catalogue.get(saved.game), record.shown_title(saved.title)
        kind = Kind(
            saved.game,
            house_rules(info, saved.options | ({TITLE: title} if title else {})),
            tuple(seat.member if seat.person else "" for seat in saved.seats),
            result.winners,
            result.places,
            # What a board game counts, men or horses, is no score to beat.
            saved.sets_records and info.kind != "board",
            [seat.person for seat in saved.seats] == [True],
        )
        if kind not in self._numbers:
            self._numbers[kind] = len(self._kinds)
            self._kinds.append(kind)
        deal = saved.seed if info.kind == "cards" and len(saved.seats) == 1 else None
        return Entry(
            changed, saved.trusted, self._numbers[kind], saved.identity, result.scores, result.merits, deal
        )

    @cached_property
    def _numbers(self) -> dict[Kind, int]:
        return {kind: number for number, kind in enumerate(self._kinds)}


def house_rules(info: catalogue.GameInfo, options: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
    """How the starter was found makes no other game of it."""
    usual_start = {"first": info.options["first"][0]} if "first" in info.options else {}
    return tuple(sorted({**info.when_absent, **options, **usual_start}.items()))


def _replayed(saved: Record) -> Record:
    """With the result that its moves lead to. If they are damaged, the stored one is all that there is."""
    from compendium.match import Match

    try:
        match, fault = Match.replay(saved)
        if match.result and not fault:
            return msgspec.structs.replace(saved, result=match.outcome, options=dict(match.options))
    except record.RecordError:
        pass
    except Exception as error:
        # A fault in one game must not keep the family from the results of all the others.
        write_report(error)
    return saved
