"""Ships on a sea of 10 × 10, and what the shots at it have told. A set of squares is a bit mask."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from compendium.games.boards.grid import Grid

SEA = Grid(10)
FLEETS = {"five": (5, 4, 3, 3, 2), "ten": (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)}


def mask_of(squares: Iterable[int]) -> int:
    return sum(1 << square for square in set(squares))


def squares_in(mask: int) -> list[int]:
    return [square for square in SEA.squares if mask >> square & 1]


class Ship(NamedTuple):
    name: str
    """Its ends, as `a1-e1`, or its one square."""
    squares: tuple[int, ...]
    body: int
    berth: int
    """Its squares and all that touch them."""

    @property
    def length(self) -> int:
        return len(self.squares)


@cache
def ship_from(first: int, length: int, upright: bool) -> Ship:
    squares = tuple(first + step * (SEA.size if upright else 1) for step in range(length))
    name = "-".join(SEA.name(square) for square in sorted({squares[0], squares[-1]}))
    files = range(max(0, SEA.file(first) - 1), min(SEA.size, SEA.file(squares[-1]) + 2))
    ranks = range(max(0, SEA.rank(first) - 1), min(SEA.size, SEA.rank(squares[-1]) + 2))
    berth = mask_of(rank * SEA.size + file for rank in ranks for file in files)
    return Ship(name, squares, mask_of(squares), berth)


@cache
def ships_of(length: int) -> tuple[Ship, ...]:
    """Every way in which a ship so long can lie."""
    across = [
        ship_from(first, length, False) for first in SEA.squares if SEA.file(first) + length <= SEA.size
    ]
    up = [ship_from(first, length, True) for first in SEA.squares if SEA.rank(first) + length <= SEA.size]
    return tuple(across + up if length > 1 else across)


@cache
def ships_by_name() -> dict[str, Ship]:
    return {ship.name: ship for length in range(1, 6) for ship in ships_of(length)}


def room_taken(ships: Iterable[Ship], touching: bool) -> int:
    """Where no further ship may lie."""
    taken = 0
    for ship in ships:
        taken |= ship.body if touching else ship.berth
    return taken


@dataclass
class Sea:
    """All that everyone knows of one player's sea."""

    afloat: list[int]
    """The lengths of the ships that are not sunk, the longest first."""
    touching: bool
    water: int = 0
    burning: int = 0
    """Hits on ships that are afloat."""
    wrecks: list[Ship] = field(default_factory=list)

    @property
    def hits(self) -> int:
        return self.burning | room_taken(self.wrecks, touching=True)

    @property
    def fired_at(self) -> int:
        return self.water | self.hits

    @property
    def ruled_out(self) -> int:
        """Where no ship that is afloat can lie."""
        return self.water | room_taken(self.wrecks, self.touching)

    def possible(self, length: int) -> list[Ship]:
        """Where a ship that is afloat could lie, by the answers so far."""
        ruled_out = self.ruled_out
        return [
            ship
            for ship in ships_of(length)
            if not ship.body & ruled_out
            and ship.body & ~self.burning
            and (self.touching or not ship.berth & ~ship.body & self.burning)
        ]

    def guess(self, pick: Callable[[Sequence[str]], str]) -> list[Ship]:
        """Ships for `afloat` that agree with every answer."""
        possible = {length: self.possible(length) for length in set(self.afloat)}

        def fleets(placed: list[Ship], lengths: list[int]) -> Iterator[list[Ship]]:
            taken = room_taken(placed, self.touching)
            unexplained = self.burning & ~taken
            if not lengths and not unexplained:
                yield placed
            first_hit = unexplained & -unexplained
            choices = {
                ship.name: ship
                for length in (sorted(set(lengths)) if first_hit else lengths[:1])
                for ship in possible[length]
                if not ship.body & taken and ship.body & first_hit == first_hit
            }
            while choices:
                ship = choices.pop(pick(list(choices)))
                others = list(lengths)
                others.remove(ship.length)
                yield from fleets([*placed, ship], others)

        return sorted(next(fleets([], self.afloat)), key=lambda ship: -ship.length)
