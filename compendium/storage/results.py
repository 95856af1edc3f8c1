"""Each person's results, from an index of the finished matches that can always be made anew."""

import os
import time
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from math import inf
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


class _Entry(msgspec.Struct, array_like=True, gc=False):
    changed: float
    checked: bool = True
    """The result is the one that today's rules give."""
    result: Outcome | None = None
    identity: str = ""
    game: str = ""
    options: tuple[tuple[str, str], ...] = ()
    members: tuple[str, ...] = ()
    """By seat; empty where the computer held it at the end."""
    sets_records: bool = False
    deal: int | None = None
    """The number of a patience."""
    one_person: bool = False
    """A person had the only seat at the end, with a name or without."""


class Results:
    """The finished matches as of `catch_up`. A result of older rules stands until `check` replays it."""

    def __init__(self) -> None:
        self._folder, self._index = saves.shelf(saves.FINISHED), files.cache_folder() / "results.index"
        self._key = f"{self._folder!a} {record.RULINGS} {_Entry.__struct_fields__}".encode()
        self._entries: dict[str, _Entry] = {}
        self._altered = False
        self.unchecked: list[str] = []
        with suppress(OSError, ValueError):
            kept = msgspec.msgpack.decode(
                unsealed(self._index.read_bytes(), self._key), type=dict[bytes, _Entry]
            )
            self._entries = {os.fsdecode(name): entry for name, entry in kept.items()}

    def catch_up(self) -> None:
        """Read the heads of the saves that are new to the index."""
        known, self._entries = self._entries, {}
        for name, changed in saves.dated(self._folder).items():
            entry = known.get(name)
            # A file that could not be read may have been unlocked since, which leaves its date as it was.
            if entry is None or entry.changed != changed or entry.result is None:
                entry = _entry(saves.describe(self._folder / name).record, changed)
                self._altered |= entry.result is not None
            self._entries[name] = entry
        self.unchecked = [name for name, entry in self._entries.items() if not entry.checked]
        # Those that were cut short are the likeliest to change, and the last in the list goes first.
        self.unchecked.sort(
            key=lambda name: (not self._entries[name].sets_records, self._entries[name].changed)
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
            data = msgspec.msgpack.encode({os.fsencode(name): each for name, each in self._entries.items()})
            with suppress(OSError):
                files.write_whole(self._index, sealed(data, self._key), durable=False)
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
            self._check(path.name)
        saved.record.result = self._entries[path.name].result
        return saved

    def tallies(self, household: Household) -> dict[str, list[Tally]]:
        """By member, the most played first."""
        groups: dict[tuple[str, str, tuple[tuple[str, str], ...]], list[tuple[Outcome, int, bool]]]
        groups, deals, owners = defaultdict(list), set[tuple[str, int | None]](), household.owners()
        for entry in self._counted().values():
            assert entry.result is not None
            fair = entry.sets_records and (entry.game, entry.deal) not in deals
            if entry.deal is not None:
                deals.add((entry.game, entry.deal))
            seats = {owners.get(member, member): seat for seat, member in enumerate(entry.members) if member}
            for member, seat in seats.items():
                groups[member, entry.game, entry.options].append((entry.result, seat, fair))
        found: dict[str, list[Tally]] = {}
        for (member, game, options), played in groups.items():
            won = sum(seat in result.winners for result, seat, _ in played)
            best = _best([(result, seat) for result, seat, fair in played if fair and result.merits])
            found.setdefault(member, []).append(Tally(game, dict(options), len(played), won, best))
        return {member: sorted(own, key=lambda t: (-t.played, t.game)) for member, own in found.items()}

    def form(self, household: Household, member: str, game: str, options: Mapping[str, str]) -> Form:
        """All who play without being one of the household count as one, the member ""."""
        owners, rules = household.owners(), _house_rules(catalogue.get(game), options)
        wins = [
            bool(entry.result and entry.result.winners)
            for entry in self._counted().values()
            if entry.one_person
            and (entry.game, entry.options) == (game, rules)
            and owners.get(entry.members[0], entry.members[0]) == owners.get(member, member)
        ]
        return Form(len(wins), sum(wins), len(list(takewhile(bool, reversed(wins)))))

    def meetings(self, household: Household) -> list[Meeting]:
        found, owners = [], household.owners()
        for entry in self._counted().values():
            assert entry.result is not None
            seats = {owners[member]: seat for seat, member in enumerate(entry.members) if member in owners}
            if len(seats) > 1 and catalogue.get(entry.game).contest:
                places = {member: entry.result.places[seat] for member, seat in seats.items()}
                winners = {member for member, seat in seats.items() if seat in entry.result.winners}
                found.append(
                    Meeting(time.localtime(files.plausible_time(entry.changed)).tm_year, places, winners)
                )
        return found

    def matches_of(self, household: Household, member: str) -> list[str]:
        """The names of the saves, the latest first."""
        own = {member, *(other for other, owner in household.owners().items() if owner == member)}
        return [
            name for name, entry in reversed(self._counted().items()) if not own.isdisjoint(entry.members)
        ]

    def _counted(self) -> dict[str, _Entry]:
        """The earliest first, and of the copies of one match only the latest."""
        by_date = sorted(self._entries.items(), key=lambda item: item[1].changed)
        latest = {entry.identity: name for name, entry in by_date if entry.result}
        return {name: entry for name, entry in by_date if latest.get(entry.identity) == name}

    def _check(self, name: str) -> None:
        saved = saves.describe(self._folder / name).record
        entry = _entry(_replayed(saved) if saved else None, self._entries[name].changed)
        entry.checked = self._altered = True
        self._entries[name] = entry
        with suppress(ValueError):
            self.unchecked.remove(name)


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


def _entry(saved: Record | None, changed: float) -> _Entry:
    if saved is None or saved.result is None:
        return _Entry(changed)
    info, title = catalogue.get(saved.game), record.shown_title(saved.title)
    return _Entry(
        changed,
        saved.trusted,
        saved.result,
        saved.identity,
        saved.game,
        _house_rules(info, saved.options | ({TITLE: title} if title else {})),
        tuple(seat.member if seat.person else "" for seat in saved.seats),
        # What a board game counts, men or horses, is no score to beat.
        saved.sets_records and info.kind != "board",
        saved.seed if info.kind == "cards" and len(saved.seats) == 1 else None,
        [seat.person for seat in saved.seats] == [True],
    )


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


def _best(played: list[tuple[Outcome, int]]) -> int | None:
    ranked = [(merit, each.scores[seat]) for each, seat in played if (merit := each.merits[seat]) is not None]
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None
