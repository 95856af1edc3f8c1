"""Each person's results, counted from the index."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import takewhile
from operator import itemgetter
from typing import NamedTuple

from compendium import catalogue
from compendium.storage import files
from compendium.storage.household import Household
from compendium.storage.result_index import Entry, Kind, ResultIndex, house_rules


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


class Results(ResultIndex):
    def tallies(self, household: Household) -> dict[str, list[Tally]]:
        """By member, the most played first."""
        played, fair = Counter[int](), defaultdict[int, list[Entry]](list)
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
        owners, rules = household.owners(), house_rules(catalogue.get(game), options)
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


class _Count:
    """A `Tally` in the making."""

    def __init__(self, kind: Kind) -> None:
        self._kind, self._played, self._won = kind, 0, 0
        self._records: list[tuple[int, int | None]] = []

    def add(self, matches: int, won: bool, fair: Iterable[Entry], seat: int) -> None:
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
