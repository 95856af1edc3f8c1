"""The two score sheets of Yams."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Faces = Sequence[int]
NUMBERS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}


class Pattern(NamedTuple):
    """A box of the lower half."""

    fits: Callable[[Faces], bool]
    points: int | None
    """None is the sum of the dice."""
    example: Faces


class Form(NamedTuple):
    patterns: Mapping[str, Pattern]
    bonus: int
    bonus_from: int

    @property
    def boxes(self) -> list[str]:
        return [*NUMBERS, *self.patterns]

    def points(self, box: str, dice: Faces) -> int:
        if box in NUMBERS:
            return NUMBERS[box] * dice.count(NUMBERS[box])
        pattern = self.patterns[box]
        return (pattern.points or sum(dice)) if pattern.fits(dice) else 0


def _alike(count: int) -> Callable[[Faces], bool]:
    return lambda dice: max(map(dice.count, dice)) >= count


def _run(length: int, *starts: int) -> Callable[[Faces], bool]:
    return lambda dice: any(set(range(start, start + length)) <= set(dice) for start in starts)


def _full_house(dice: Faces) -> bool:
    return set(map(dice.count, dice)) == {2, 3}


FORMS = {
    "leaflet": Form(
        {
            "small-straight": Pattern(_run(5, 1), 15, (1, 2, 3, 4, 5)),
            "large-straight": Pattern(_run(5, 2), 20, (2, 3, 4, 5, 6)),
            "full-house": Pattern(_full_house, 16, (5, 5, 5, 2, 2)),
            "four-of-a-kind": Pattern(_alike(4), 25, (4, 4, 4, 4)),
            "yams": Pattern(_alike(5), 30, (6, 6, 6, 6, 6)),
        },
        bonus=30,
        bonus_from=61,
    ),
    "standard": Form(
        {
            "three-of-a-kind": Pattern(_alike(3), None, (3, 3, 3)),
            "four-of-a-kind": Pattern(_alike(4), None, (4, 4, 4, 4)),
            "full-house": Pattern(_full_house, 25, (5, 5, 5, 2, 2)),
            "small-straight": Pattern(_run(4, 1, 2, 3), 30, (1, 2, 3, 4)),
            "large-straight": Pattern(_run(5, 1, 2), 40, (2, 3, 4, 5, 6)),
            "yams": Pattern(_alike(5), 50, (6, 6, 6, 6, 6)),
            "chance": Pattern(_alike(1), None, ()),
        },
        bonus=35,
        bonus_from=63,
    ),
}
