"""The people who share the box, and their evening."""

import os
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

import msgspec

from compendium.message import Msg, msg
from compendium.record import LOOKS, Seat, printable
from compendium.storage import files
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

    def __post_init__(self) -> None:
        self.name = printable(self.name) or "?"

    @property
    def seat(self) -> Seat:
        return Seat(self.name, True, "gentle", self.id, (self.colour, self.shape))


class Round(msgspec.Struct):
    game: str
    match: str = ""
    """The name of its save, once it has begun."""


class Evening(msgspec.Struct):
    members: list[str]
    youngest: int
    minutes: int
    rounds: list[Round]

    @property
    def begun(self) -> bool:
        return any(each.match for each in self.rounds)


class Household(Versioned, kw_only=True):
    people: list[Person] = msgspec.field(default_factory=list)
    evening: Evening | None = None

    @property
    def present(self) -> list[Person]:
        return [person for person in self.people if not person.removed]

    def get(self, member: str) -> Person | None:
        return next((person for person in self.people if person.id == member), None)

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
            replace(seat, name=now.name, look=now.seat.look) if (now := self.get(seat.member)) else seat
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
        self.alter(person, removed=False, name=self.now.free_name(person.name))

    def welcome(self, name: str) -> Person:
        """The person of this name, who joins the household if need be."""
        if (person := self.now.named(name)) is None:
            self.put(person := self.now.newcomer(name))
        return person

    def relink(self, old: str, new: str) -> None:
        """A match of the evening goes on under another name."""
        if evening := self.now.evening:
            rounds = [Round(each.game, new) if each.match == old else each for each in evening.rounds]
            self.set_evening(msgspec.structs.replace(evening, rounds=rounds))

    def set_evening(self, evening: Evening | None) -> None:
        self.change(lambda household: setattr(household, "evening", evening))


def _same(name: str, other: str) -> bool:
    first, second = (unicodedata.normalize("NFC", printable(each)).casefold() for each in (name, other))
    return first == second
