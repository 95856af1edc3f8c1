"""The spiral of the Game of the Goose: its signs and geese, and how a goose walks it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

START, POND = 0, 63
FIRST_NINES = {(3, 6): 26, (4, 5): 53}
"""Without them a first 9 would run from goose to goose, all the way to the end."""


class Sign(NamedTuple):
    name: str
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
