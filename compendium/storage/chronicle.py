"""What the family has played together: its evenings, each year's table, and each pair's score."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from compendium.storage.household import Household, Person, Podium
from compendium.storage.results import Meeting


class Line(NamedTuple):
    """One person's year."""

    person: Person
    played: int
    won: int
    evenings: int
    """Those won, alone or shared."""


class Rivalry(NamedTuple):
    """How often each of two came ahead of the other. The first is not behind."""

    one: Person
    other: Person
    ahead: int
    behind: int


def points_of(podium: Podium, household: Household) -> dict[str, int]:
    """By the people that its members are today."""
    owners = household.owners()
    fewest_first = sorted(podium.points.items(), key=lambda entry: entry[1])
    return {owners[member]: points for member, points in fewest_first if member in owners}


def table(household: Household, meetings: Sequence[Meeting], podiums: Sequence[Podium]) -> list[Line]:
    """The most wins first; then the most evenings won, and then the fewest matches."""
    evenings = Counter[str]()
    for points in (points_of(podium, household) for podium in podiums):
        evenings.update(member for member in points if points[member] == max(points.values()))
    played = Counter(member for meeting in meetings for member in meeting.places)
    won = Counter(member for meeting in meetings for member in meeting.winners)
    lines = [
        Line(person, played[person.id], won[person.id], evenings[person.id])
        for person in household.present
        if played[person.id] or evenings[person.id]
    ]
    return sorted(lines, key=lambda line: (-line.won, -line.evenings, line.played))


def rivalries(household: Household, meetings: Sequence[Meeting]) -> list[Rivalry]:
    """The pair with the most decided matches first. A shared place, as of partners, counts for neither."""
    beat = Counter(
        (member, other)
        for meeting in meetings
        for member, place in meeting.places.items()
        for other, other_place in meeting.places.items()
        if place < other_place
    )
    found = []
    for one, other in combinations(household.present, 2):
        ahead, behind = beat[one.id, other.id], beat[other.id, one.id]
        if ahead or behind:
            found.append(
                Rivalry(one, other, ahead, behind) if ahead >= behind else Rivalry(other, one, behind, ahead)
            )
    return sorted(found, key=lambda rivalry: -rivalry.ahead - rivalry.behind)
