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

    def name(self, square: int) -> str:
        return f"{ascii_lowercase[self.file(square)]}{self.rank(square) + 1}"

    def read(self, text: str) -> list[int]:
        """The squares of `e3-d4`, `e3xg5` or `e3 d4`; none at all if any of them is not on the board."""
        known = {self.name(square): square for square in self.squares}
        names = re.split(r"[-x ]", text)
        return [known[name] for name in names] if known.keys() >= set(names) else []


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
