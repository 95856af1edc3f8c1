"""The horses' routes, and the moves that a throw allows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from compendium.games.race.ludo.cross import CENTRE, YARD, Cross

Field = Sequence[Sequence[int]]
"""For each seat, how far along its route each of its horses is."""
WAITING, START = 0, 1
SIX = 6


class Ride(NamedTuple):
    """A move, from one distance along the mover's route to another."""

    start: int
    end: int


@dataclass(frozen=True)
class Course:
    routes: tuple[tuple[str, ...], ...]
    """Each seat's places in order: the yard, the track, the stable and, when climbing, the centre."""
    gate: int
    """The distance of the last track square."""
    climbing: bool
    teams: bool
    """Seats that face each other are partners."""

    @classmethod
    def round(cls, cross: Cross, quarters: Sequence[int], climbing: bool, teams: bool) -> "Course":
        summit = (CENTRE,) if climbing else ()
        routes = tuple((YARD, *cross.track(q), *cross.stable(q), *summit) for q in quarters)
        return cls(routes, len(cross.track(0)), climbing, teams)

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win together with this one, and never capture one another."""
        return (seat % 2, seat % 2 + 2) if self.teams else (seat,)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(len(self.routes)) if other not in self.side(seat)]

    def walls(self, field: Field) -> list[str]:
        """The squares on which two partners' horses stand together."""
        if not self.teams:
            return []
        places = [
            self.routes[seat][at] for seat, horses in enumerate(field) for at in horses if self.on_track(at)
        ]
        return sorted({place for place in places if places.count(place) > 1})

    def is_barred(self, field: Field, seat: int, ride: Ride) -> bool:
        return any(wall in self.routes[seat][ride.start + 1 : ride.end + 1] for wall in self.walls(field))

    @property
    def end(self) -> int:
        return len(self.routes[0]) - 1

    def on_track(self, distance: int) -> bool:
        return START <= distance <= self.gate

    def is_home(self, distance: int) -> bool:
        return distance == self.end if self.climbing else distance > self.gate

    def comes_home(self, ride: Ride) -> bool:
        return self.is_home(ride.end) and not self.is_home(ride.start)

    def needed(self, distance: int) -> int | None:
        """The only throw that moves a horse from here, if there is such a one."""
        if distance == WAITING:
            return SIX
        if self.climbing and self.gate <= distance < self.end:
            return SIX if distance == self.end - 1 else distance - self.gate + 1
        return None

    def landing(self, distance: int, pips: int) -> int | None:
        """Where the throw takes a horse, whoever stands there."""
        if needed := self.needed(distance):
            return distance + 1 if pips == needed else None
        return distance + pips if distance + pips <= (self.gate if self.climbing else self.end) else None

    def rides(self, field: Field, seat: int, pips: int) -> Iterator[Ride]:
        horses = field[seat]
        for start in sorted(set(horses)):
            end = self.landing(start, pips)
            if end is None or (end in horses and self.routes[0][end] != CENTRE):
                continue
            if not self.is_barred(field, seat, Ride(start, end)):
                yield Ride(start, end)

    def victim(self, field: Field, seat: int, distance: int) -> tuple[int, int] | None:
        """The seat and distance of a rival's horse on the place at this distance."""
        if not self.on_track(distance):
            return None
        place = self.routes[seat][distance]
        standing = ((other, at) for other in self.rivals(seat) for at in field[other])
        return next(((other, at) for other, at in standing if self.routes[other][at] == place), None)

    def after(self, field: Field, seat: int, ride: Ride) -> list[list[int]]:
        moved = [list(horses) for horses in field]
        moved[seat][moved[seat].index(ride.start)] = ride.end
        if victim := self.victim(field, seat, ride.end):
            other, distance = victim
            moved[other][moved[other].index(distance)] = WAITING
        return moved

    def notation(self, seat: int, ride: Ride) -> str:
        return f"{self.routes[seat][ride.start]}-{self.routes[seat][ride.end]}"
