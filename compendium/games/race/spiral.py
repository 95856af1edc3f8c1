"""The spiral of the Game of the Goose: where its squares lie, and what is painted on them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from compendium.geometry import Point

START, POND = 0, 63
FIRST_NINES = {(3, 6): 26, (4, 5): 53}
"""Without them a first 9 would run from goose to goose, all the way to the end."""
COLUMNS, ROWS = 9, 7


class Sign(NamedTuple):
    picture: str
    leads_to: int | None = None
    turns_missed: int = 0
    holds: bool = False
    """Until another goose comes."""
    needs_six: bool = False


_BOTH = {6: Sign("bridge", 12), 58: Sign("dungeon", START)}
_SIGNS = {
    "leaflet": {
        22: Sign("hunter", 16),
        30: Sign("well", needs_six=True),
        35: Sign("inn", turns_missed=1),
        42: Sign("maze", 31),
        52: Sign("prison", turns_missed=2),
    },
    "traditional": {
        19: Sign("inn", turns_missed=2),
        31: Sign("well", holds=True),
        42: Sign("maze", 30),
        52: Sign("prison", holds=True),
    },
}


@dataclass(frozen=True)
class Spiral:
    rules: str
    thirteen_geese: bool

    @property
    def signs(self) -> Mapping[int, Sign]:
        return _BOTH | _SIGNS[self.rules]

    def has_goose(self, square: int) -> bool:
        return START < square < POND and square % 9 in ((0, 5) if self.thirteen_geese else (0,))

    def can_rest_on(self, square: int) -> bool:
        sent_on = square in self.signs and self.signs[square].leads_to is not None
        return START <= square < POND and not sent_on and not self.has_goose(square)


def waddle(square: int, total: int, heading: int) -> tuple[list[int], int]:
    """The squares from this one on, and the heading at the last: +1, or -1 after a bounce off the end."""
    path = [square]
    for _ in range(total):
        heading = -1 if path[-1] == POND else heading
        path.append(path[-1] + heading)
    return path, heading


def cells() -> Iterator[Point]:
    """The column and row of every square from the start on, which lies just outside the bottom left."""
    x, y = -1, ROWS - 1
    yield x, y
    for turn, length in enumerate((9, 6, 8, 5, 7, 4, 6, 3, 5, 2, 4, 1, 3)):
        across, down = ((1, 0), (0, -1), (-1, 0), (0, 1))[turn % 4]
        for _ in range(length):
            x, y = x + across, y + down
            yield x, y
