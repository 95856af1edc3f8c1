"""The people who share the box, and their evening."""

import os
import time
from collections.abc import Sequence, Set
from dataclasses import replace
from datetime import date
from typing import Annotated, Any

import msgspec

from compendium.message import Msg, msg, shortened
from compendium.record import LOOKS, Seat, printable
from compendium.storage import files, saves
from compendium.storage.document import Document, Versioned

FORMAT = 1
LONGEST_NAME = 20
_Look = Annotated[int, msgspec.Meta(ge=0, lt=LOOKS)]


class Person(msgspec.Struct):
    id: str
    """Matches name a person by this, so that a new name keeps the old results."""
    name: Annotated[str, msgspec.Meta(min_length=1, max_length=2 * LONGEST_NAME)]
    colour: _Look
    shape: _Look
    removed: bool = False
    merged_into: str = ""
    """The id of the person who this turned out to be. No save is rewritten, so it can be undone."""
    picture: str = ""
    born: int | None = None
    """The year."""
    language: str = ""
    """Empty is the family's, and 0 likewise for the size."""
    text_size: int = 0
    read_aloud: bool = False
    address: str = ""
    """How they are called in Czech, such as Babičko."""

    def __post_init__(self) -> None:
        self.name = printable(self.name) or "?"
        self.address = printable(self.address)[:LONGEST_NAME]

    @property
    def age(self) -> int | None:
        """The years that they reach this year."""
        return None if self.born is None else max(0, time.localtime().tm_year - self.born)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, True, "gentle", self.id, (self.colour, self.shape), self.picture)


def youngest_of(people: Sequence[Person]) -> int | None:
    """Of those whose year of birth is known."""
    return min((person.age for person in people if person.age is not None), default=None)


class Round(msgspec.Struct):
    game: str
    match: str = ""
    """The name of its save, once it has begun."""
    match_id: str = ""
    """Finds the save if it has been renamed."""


class Evening(msgspec.Struct):
    members: list[str]
    youngest: int
    minutes: int
    rounds: list[Round]

    @property
    def begun(self) -> bool:
        return bool(self.matches)

    @property
    def matches(self) -> set[str]:
        return {each.match for each in self.rounds if each.match}


class Podium(msgspec.Struct):
    """A finished evening. It stands whatever becomes of its matches."""

    day: date
    games: list[str]
    points: dict[str, int]
    """By member."""
    matches: list[str]
    """Their ids, by which the evening is known again."""


class Household(Versioned, kw_only=True):
    people: list[Person] = msgspec.field(default_factory=list)
    evening: Evening | None = None
    past_evenings: list[str] = msgspec.field(default_factory=list)
    """A match of each evening that is over and done with, so that no old backup brings that back."""
    podiums: list[Podium] = msgspec.field(default_factory=list)
    here: list[str] = msgspec.field(default_factory=list)
    """Those who have said that they are at the computer."""

    @property
    def company(self) -> list[Person]:
        return [person for person in self.present if person.id in self.here]

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.removed]

    def get(self, member: str) -> Person | None:
        """The person whose results those of this member are."""
        people = {person.id: person for person in self.people}
        person = people.get(member)
        while person and person.merged_into in people:
            del people[person.id]
            person = people.get(person.merged_into, person)
        return person

    def owners(self) -> dict[str, str]:
        return {person.id: (self.get(person.id) or person).id for person in self.people}

    def take_people(self, other: "Household") -> None:
        """From a backup. A name typed here again is the same person, unless the backup knows both."""
        known = {owner: self.get(member) for member, owner in other.owners().items() if self.get(member)}
        for person in other.people:
            if self.get(person.id):
                continue
            namesake = None if person.removed else self.named(person.name)
            # One of ours may have been merged into this person over there.
            same = known.get(person.id) or (namesake if namesake and not other.get(namesake.id) else None)
            if same:
                person = msgspec.structs.replace(person, removed=True, merged_into=same.id)
            name = person.name if person.removed else self.free_name(person.name)
            self.people.append(msgspec.structs.replace(person, name=name))

    def take_podiums(self, other: "Household") -> int:
        """From a backup: evenings that are new here, or were played on. Return how many."""
        taken = 0
        for theirs in other.podiums:
            same = [ours for ours in self.podiums if set(ours.matches) & set(theirs.matches)]
            if all(set(ours.matches) < set(theirs.matches) for ours in same):
                self.podiums = [*(ours for ours in self.podiums if ours not in same), theirs]
                taken += 1
        return taken

    def named(self, name: str) -> Person | None:
        return next((person for person in self.present if _same(person.name, name)), None)

    def free_name(self, name: str) -> str:
        numbered = (
            name if n == 1 else f"{name[:LONGEST_NAME]} ({n})" for n in range(1, len(self.people) + 2)
        )
        return next(free for free in numbered if self.named(free) is None)

    def refusal(self, name: str, member: str = "") -> Msg | None:
        """Why a new person, or this member, cannot have the name."""
        name, owner = printable(name), self.named(name)
        if not name:
            return msg("name.empty")
        if len(name) > LONGEST_NAME:
            return msg("name.too-long", n=LONGEST_NAME)
        return msg("name.taken", name=owner.name) if owner and owner.id != member else None

    def newcomer(self, name: str) -> Person:
        """With the colour and the shape that are least in use."""
        colour = min(range(LOOKS), key=[person.colour for person in self.present].count)
        shape = min(range(LOOKS), key=[person.shape for person in self.present].count)
        return Person(os.urandom(6).hex(), name, colour, shape)

    def up_to_date(self, seats: Sequence[Seat]) -> list[Seat]:
        """Seats from a save, with people's names and looks as they are today."""
        return [
            replace(seat, name=now.name, look=now.seat.look, picture=now.picture)
            if (now := self.get(seat.member))
            else seat
            for seat in seats
        ]


class HouseholdFile(Document[Household]):
    def __init__(self) -> None:
        super().__init__(files.data_folder() / "household.json", Household(FORMAT))

    def put(self, person: Person) -> None:
        """Add the person, or store their changes."""

        def put(household: Household) -> None:
            people = {each.id: each for each in household.people} | {person.id: person}
            household.people = list(people.values())

        self.change(put)

    def alter(self, person: Person, **values: Any) -> None:
        self.put(msgspec.structs.replace(person, **values))

    def bring_back(self, person: Person) -> None:
        self.alter(person, removed=False, merged_into="", name=self.now.free_name(person.name))

    def merge(self, double: Person, person: Person) -> None:
        """They are one person, who keeps the name and look of the second. `bring_back` parts them again."""
        self.alter(double, removed=True, merged_into=person.id)

    def welcome(self, name: str) -> Person:
        """The person of this name, who joins the household if need be."""
        if (person := self.now.named(name)) is None:
            self.put(person := self.now.newcomer(name))
        return person

    def set_evening(self, evening: Evening | None) -> None:
        def put(household: Household) -> None:
            old = household.evening
            if old and old.begun and not (evening and evening.matches & old.matches):
                household.past_evenings.append(min(old.matches))
            household.evening = evening

        self.change(put)

    def set_podium(self, matches: Set[str], podium: Podium | None) -> None:
        """For the evening of these matches; None while it is not over. One that went further stays."""
        same = [each for each in self.now.podiums if matches & set(each.matches)]
        wanted = [podium] if podium else []
        if same != wanted and all(matches >= set(each.matches) for each in same):
            others = [each for each in self.now.podiums if each not in same]
            self.change(lambda household: setattr(household, "podiums", others + wanted))

    def _salvage(self) -> None:
        """Every save knows the id, name and look of its people."""
        latest_first = sorted(saves.everything(), key=lambda saved: saved.changed, reverse=True)
        for seat in (seat for saved in latest_first if saved.record for seat in saved.record.seats):
            if seat.member and self.now.get(seat.member) is None:
                colour, shape = seat.look or (0, 0)
                name = self.now.free_name(shortened(printable(seat.name), LONGEST_NAME))
                person = Person(seat.member, name, colour % LOOKS, shape % LOOKS, picture=seat.picture)
                self.now.people.append(person)


def _same(name: str, other: str) -> bool:
    """Keyboards differ in the apostrophe that they give."""
    first, second = (printable(each).replace("’", "'").casefold() for each in (name, other))
    return first == second
