"""Each person's results, from an index of the finished matches that can always be made anew."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from math import inf
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import msgspec

from compendium import catalogue, record
from compendium.record import Outcome, Record
from compendium.resources import sealed, unsealed
from compendium.storage import files, saves
from compendium.storage.household import Household, HouseholdFile
from compendium.storage.reports import write_report
from compendium.storage.saves import Saved

TITLE = "title"
"""Among a tally's house rules, the name of the game that a score pad was kept for."""


class Tally(NamedTuple):
    """One person's matches of one game under one set of house rules."""

    game: str
    options: dict[str, str]
    played: int
    won: int
    best: int | None


class Form(NamedTuple):
    """How a player alone has fared at one game under one set of house rules."""

    played: int
    won: int
    streak: int
    """The wins since the last loss."""


class Meeting(NamedTuple):
    """A contest in which two or more of the household sat."""

    year: int
    places: dict[str, int]
    """By member."""
    winners: set[str]


class _Kind(msgspec.Struct, array_like=True, frozen=True, gc=False):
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


class _Entry(msgspec.Struct, array_like=True, gc=False):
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


_Index = tuple[bytes, list[_Entry], list[_Kind]]
"""The files' names with a slash between them, an entry for each, and the kinds."""


class Results:
    """The finished matches as of `catch_up`. A result of older rules stands until `check` replays it."""

    def __init__(self) -> None:
        self._folder, self._index = saves.shelf(saves.FINISHED), files.cache_folder() / "results.index"
        fields = _Entry.__struct_fields__, _Kind.__struct_fields__
        self._key = f"{self._folder!a} {record.RULINGS} {fields}".encode()
        self._entries: dict[str, _Entry] = {}
        self._kinds: list[_Kind] = []
        self._altered = False
        self._in_order: list[tuple[str, _Entry, int]] | None = None
        self.unchecked: list[str] = []
        with suppress(OSError, ValueError):
            kept = unsealed(self._index.read_bytes(), self._key)
            names, entries, self._kinds = msgspec.msgpack.decode(kept, type=_Index)
            self._entries = dict(zip(os.fsdecode(names).split("/"), entries, strict=False))

    def catch_up(self) -> None:
        """Read the heads of the saves that are new to the index."""
        known, self._entries, self._in_order = self._entries, {}, None
        for name, changed in saves.dated(self._folder).items():
            entry = known.get(name)
            # A file that could not be read may have been unlocked since, which leaves its date as it was.
            if entry is None or entry.changed != changed or entry.kind is None:
                entry = self._entry(saves.describe(self._folder / name).record, changed)
                self._altered |= entry.kind is not None
            self._entries[name] = entry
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

    def tallies(self, household: Household) -> dict[str, list[Tally]]:
        """By member, the most played first."""
        played, fair = Counter[int](), defaultdict[int, list[_Entry]](list)
        deals = set[tuple[str, int]]()
        for _, entry, number in self._counted():
            played[number] += 1
            if entry.deal is not None:
                # Only the first try at a deal can set a record.
                if (deal := (self._kinds[number].game, entry.deal)) in deals:
                    continue
                deals.add(deal)
            fair[number].append(entry)
        found: defaultdict[str, dict[object, _Count]] = defaultdict(dict)
        owners = household.owners()
        for number, count in played.items():
            kind = self._kinds[number]
            for member, seat in {owners.get(m, m): seat for seat, m in enumerate(kind.members) if m}.items():
                own = found[member].setdefault((kind.game, kind.options), _Count(kind))
                own.add(count, seat in kind.winners, fair[number] if kind.sets_records else (), seat)
        return {
            member: sorted((count.tally() for count in own.values()), key=lambda t: (-t.played, t.game))
            for member, own in found.items()
        }

    def form(self, household: Household, member: str, game: str, options: Mapping[str, str]) -> Form:
        """All who play without being one of the household count as one, the member ""."""
        owners, rules = household.owners(), _house_rules(catalogue.get(game), options)
        wins = [
            bool(kind.winners)
            for kind in (self._kinds[number] for _, _, number in self._counted())
            if kind.one_person
            and (kind.game, kind.options) == (game, rules)
            and owners.get(kind.members[0], kind.members[0]) == owners.get(member, member)
        ]
        return Form(len(wins), sum(wins), len(list(takewhile(bool, reversed(wins)))))

    def meetings(self, household: Household) -> list[Meeting]:
        found, owners = [], household.owners()
        for _, entry, number in self._counted():
            kind = self._kinds[number]
            seats = {owners[member]: seat for seat, member in enumerate(kind.members) if member in owners}
            if len(seats) > 1 and catalogue.get(kind.game).contest:
                places = {member: kind.places[seat] for member, seat in seats.items()}
                winners = {member for member, seat in seats.items() if seat in kind.winners}
                found.append(
                    Meeting(time.localtime(files.plausible_time(entry.changed)).tm_year, places, winners)
                )
        return found

    def matches_of(self, household: Household, member: str) -> list[str]:
        """The names of the saves, the latest first."""
        own = {member, *(other for other, owner in household.owners().items() if owner == member)}
        sat_in = [not own.isdisjoint(kind.members) for kind in self._kinds]
        return [name for name, _, number in reversed(self._counted()) if sat_in[number]]

    def _counted(self) -> list[tuple[str, _Entry, int]]:
        """With its name and kind: the earliest first, and of the copies of one match only the latest."""
        if self._in_order is None:
            by_date = sorted(self._entries.items(), key=lambda item: item[1].changed)
            latest = {entry.identity: entry for _, entry in by_date}
            self._in_order = [
                (name, entry, entry.kind)
                for name, entry in by_date
                if entry.kind is not None and latest[entry.identity] is entry
            ]
        return self._in_order

    def _check(self, name: str) -> _Entry:
        saved = saves.describe(self._folder / name).record
        entry = self._entry(_replayed(saved) if saved else None, self._entries[name].changed)
        entry.checked = self._altered = True
        self._entries[name], self._in_order = entry, None
        with suppress(ValueError):
            self.unchecked.remove(name)
        return entry

    def _entry(self, saved: Record | None, changed: float) -> _Entry:
        if saved is None or (result := saved.result) is None:
            return _Entry(changed)
        info, title = catalogue.get(saved.game), record.shown_title(saved.title)
        kind = _Kind(
            saved.game,
            _house_rules(info, saved.options | ({TITLE: title} if title else {})),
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
        return _Entry(
            changed, saved.trusted, self._numbers[kind], saved.identity, result.scores, result.merits, deal
        )

    @cached_property
    def _numbers(self) -> dict[_Kind, int]:
        return {kind: number for number, kind in enumerate(self._kinds)}


class _Count:
    """A `Tally` in the making."""

    def __init__(self, kind: _Kind) -> None:
        self._kind, self._played, self._won = kind, 0, 0
        self._records: list[tuple[int, int | None]] = []

    def add(self, matches: int, won: bool, fair: Iterable[_Entry], seat: int) -> None:
        self._played += matches
        self._won += matches if won else 0
        self._records += [
            (merit, each.scores[seat])
            for each in fair
            if each.merits and (merit := each.merits[seat]) is not None
        ]

    def tally(self) -> Tally:
        _, best = max(self._records, key=itemgetter(0), default=(0, None))
        return Tally(self._kind.game, dict(self._kind.options), self._played, self._won, best)


def tallies() -> dict[str, list[Tally]]:
    """With every result checked, however long that takes."""
    results = Results()
    results.catch_up()
    results.check()
    return results.tallies(HouseholdFile().now)


def _house_rules(info: catalogue.GameInfo, options: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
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
