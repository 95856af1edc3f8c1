"""The two score sheets of Yams."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import NUMBERS


class Pattern(NamedTuple):
    """A box of the lower half."""

    fits: Callable[[Faces], bool]
    points: int | None
    """None is the sum of the dice."""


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


def _straight(length: int, *starts: int) -> Callable[[Faces], bool]:
    return lambda dice: any(set(range(start, start + length)) <= set(dice) for start in starts)


def _full_house(dice: Faces) -> bool:
    return set(map(dice.count, dice)) == {2, 3}


FORMS = {
    "leaflet": Form(
        {
            "small-straight": Pattern(_straight(5, 1), 15),
            "large-straight": Pattern(_straight(5, 2), 20),
            "full-house": Pattern(_full_house, 16),
            "four-of-a-kind": Pattern(_alike(4), 25),
            "yams": Pattern(_alike(5), 30),
        },
        bonus=30,
        bonus_from=61,
    ),
    "standard": Form(
        {
            "three-of-a-kind": Pattern(_alike(3), None),
            "four-of-a-kind": Pattern(_alike(4), None),
            "full-house": Pattern(_full_house, 25),
            "small-straight": Pattern(_straight(4, 1, 2, 3), 30),
            "large-straight": Pattern(_straight(5, 1, 2), 40),
            "yams": Pattern(_alike(5), 50),
            "chance": Pattern(_alike(1), None),
        },
        bonus=35,
        bonus_from=63,
    ),
}
