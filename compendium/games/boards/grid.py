"""The squares of a chequered board, numbered rank by rank from a1."""

import re
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

Direction = tuple[int, int]
Ray = tuple[int, ...]
UP: tuple[Direction, ...] = ((-1, 1), (1, 1))
DOWN: tuple[Direction, ...] = ((-1, -1), (1, -1))
DIAGONALS = UP + DOWN
STRAIGHTS: tuple[Direction, ...] = ((0, 1), (-1, 0), (1, 0), (0, -1))


@dataclass(frozen=True)
class Grid:
    size: int

    @property
    def squares(self) -> range:
        return range(self.size**2)

    def file(self, square: int) -> int:
        return square % self.size

    def rank(self, square: int) -> int:
        return square // self.size

    def is_dark(self, square: int) -> bool:
        return (self.file(square) + self.rank(square)) % 2 == 0

    def distance(self, square: int, other: int) -> int:
        """In steps that may be straight or diagonal."""
        return max(abs(self.file(square) - self.file(other)), abs(self.rank(square) - self.rank(other)))

    def name(self, square: int) -> str:
        return _names(self.size)[square]

    def read(self, text: str) -> list[int]:
        """The squares of `e3-d4`, `e3xg5` or `e3 d4`; none at all if any of them is not on the board."""
        known, names = _names(self.size), re.split(r"[-x ]", text)
        return [known.index(name) for name in names] if all(name in known for name in names) else []


@cache
def _names(size: int) -> tuple[str, ...]:
    return tuple(f"{file}{rank + 1}" for rank in range(size) for file in ascii_lowercase[:size])


@cache
def rays(size: int, directions: tuple[Direction, ...]) -> tuple[tuple[Ray, ...], ...]:
    """For each square, the squares that lie in each direction from it, the nearest first."""

    def ray(square: int, across: int, up: int) -> Ray:
        line = ((square % size + across * step, square // size + up * step) for step in range(1, size))
        return tuple(y * size + x for x, y in line if 0 <= x < size and 0 <= y < size)

    return tuple(
        tuple(found for direction in directions if (found := ray(square, *direction)))
        for square in range(size**2)
    )


@cache
def neighbours(size: int, directions: tuple[Direction, ...]) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(ray[0] for ray in found) for found in rays(size, directions))
