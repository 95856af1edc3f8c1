"""Telling the copies of one match from other matches, so that none is kept, offered or counted twice."""

import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from compendium import record
from compendium.record import Record, RecordError
from compendium.storage import files, saves
from compendium.storage.saves import Saved


class Arrival(NamedTuple):
    """A save from a backup, or one that was dropped on the window."""

    shelf: str
    name: str
    changed: float
    text: str


class Taken(NamedTuple):
    path: Path
    """Where the match is kept."""
    news: Literal["none", "added", "further", "differs", "unreadable"]
    """`differs`: it went on in two ways, and the one not followed is among the removed."""


def same_match(one: Record, other: Record) -> bool:
    """One without an id is known by how it began and by its moves, of which a copy may have fewer."""
    if one.id or other.id:
        return one.id == other.id
    shorter, longer = sorted((one, other), key=lambda each: (len(each.moves), each.foresight))
    # What was played on from a replay shares the first moves of its original, but has foresight.
    branch = shorter.foresight and not longer.foresight
    return _same_start(one, other) and _goes_on_from(longer, shorter) and not branch


def _same_start(one: Record, other: Record) -> bool:
    # An older copy lacks the options that its game has gained since.
    agree = all(other.options.get(name, value) == value for name, value in one.options.items())
    return agree and one.beginning == other.beginning


def _goes_on_from(longer: Record, shorter: Record) -> bool:
    return longer.moves[: len(shorter.moves)] == shorter.moves


def further_copy(path: Path, rescued: Record) -> Path | None:
    """Another save in which this damaged match has been played on."""
    for saved in saves.everything(rescued.game):
        whole = saved.record
        if whole and saved.path != path and saved.path.parent.name != saves.REMOVED:  # noqa: SIM102
            if len(whole.moves) > len(rescued.moves) and same_match(whole, rescued):
                return saved.path
    return None


def other_tries(game: str, seed: int, own: Path | None) -> list[Record]:
    """The household's other matches with this very deal."""
    others = (saved for saved in saves.everything(game) if saved.path != own)
    return [s.record for s in others if s.record and (s.record.game, s.record.seed) == (game, seed)]


def take_in(arrivals: Iterable[Arrival]) -> dict[str, Taken]:
    """Store what is new, and say by name what became of each. No move that is here is lost."""
    saves.retry_unsaved()
    here = _Shelves()
    # Where several could be the copy of one of ours, the likeliest comes first.
    ordered = sorted(arrivals, key=lambda each: (each.name not in here.names, each.shelf == saves.REMOVED))
    taken: dict[str, Taken] = {}
    for arrival in ordered:
        taken.setdefault(arrival.name, here.take(arrival))
    return taken


class _Shelves:
    def __init__(self) -> None:
        self.names: set[str] = set()
        self._by_seed: dict[int, list[Saved]] = defaultdict(list)
        self._unreadable: dict[str, Path] = {}
        self._spoken_for: dict[Path, Record] = {}
        for saved in saves.everything():
            self.names.add(saved.path.name)
            if saved.record:
                self._by_seed[saved.record.seed].append(saved)
            else:
                with suppress(RecordError):
                    self._unreadable[saves.read(saved.path)] = saved.path

    def take(self, arrival: Arrival) -> Taken:
        if arrival.text in self._unreadable:
            return Taken(self._unreadable[arrival.text], "none")
        try:
            theirs = record.decode_beginning(arrival.text)
        except RecordError:
            return Taken(self._add(arrival, None, arrival.shelf), "unreadable")
        copies = [saved for saved in self._by_seed[theirs.seed] if self._is_copy(saved, arrival, theirs)]
        if not copies:
            taken = Taken(self._add(arrival, theirs, arrival.shelf), "added")
        elif any(saved.record and _goes_on_from(saved.record, theirs) for saved in copies):
            taken = Taken(copies[0].path, "none")
        elif arrival.shelf == saves.REMOVED:
            return Taken(self._add(arrival, theirs, saves.REMOVED), "added")
        else:
            taken = self._reconcile(copies[0], arrival, theirs)
        self._spoken_for.setdefault(taken.path, theirs)
        return taken

    def _is_copy(self, saved: Saved, arrival: Arrival, theirs: Record) -> bool:
        ours = saved.record
        assert ours is not None
        if saved.path.name == arrival.name and ours.id == theirs.id and _same_start(ours, theirs):
            return True
        # Unlike files of one backup that lack ids are different matches, such as two tries at a deal.
        rival = self._spoken_for.get(saved.path, theirs)
        return same_match(ours, theirs) and bool(ours.id or rival.moves == theirs.moves)

    def _reconcile(self, saved: Saved, arrival: Arrival, theirs: Record) -> Taken:
        """They have moves that we lack. Of two lines of play, the one with the better claim is followed."""
        ours, path = saved.record, saved.path
        assert ours is not None
        further = _goes_on_from(theirs, ours)
        if saves.held(path) or not (further or _claim(theirs, arrival.changed) > _claim(ours, saved.changed)):
            self._add(arrival, theirs, saves.REMOVED)
            return Taken(path, "differs")
        if not further:
            saves.copy_to_removed(path, "-other")
        _write(path, arrival, durable=True)
        if path.parent.name != saves.REMOVED and path.parent != saves.shelf_for(theirs.result):
            path = saves.shelve(path)
        alike = self._by_seed[theirs.seed]
        alike[alike.index(saved)] = Saved(path, arrival.changed, theirs)
        return Taken(path, "further" if further else "differs")

    def _add(self, arrival: Arrival, theirs: Record | None, shelf: str) -> Path:
        name, copies = arrival.name, 1
        while name in self.names or saves.find(name):
            copies += 1
            name = f"{arrival.name.removesuffix('.json')}-{copies}.json"
        path = saves.shelf(shelf) / name
        # Its source is still there if the power fails, so thousands of files need not each wait for the disk.
        _write(path, arrival, durable=False)
        self.names.add(name)
        if theirs and theirs.id:
            self._by_seed[theirs.seed].append(Saved(path, arrival.changed, theirs))
        return path


def _claim(saved: Record, changed: float) -> tuple[bool, bool, float]:
    """A sound copy goes before a damaged one, then one that was played out, then the later."""
    from compendium.match import Match

    try:
        _, fault = Match.replay(saved)
    except RecordError as error:
        fault = error
    return fault is None, saved.result is not None and not saved.cut_short, changed


def _write(path: Path, arrival: Arrival, durable: bool) -> None:
    files.write_whole(path, arrival.text.encode(), durable=durable)
    with suppress(OSError):
        os.utime(path, (files.plausible_time(arrival.changed),) * 2)
