"""The arithmetic of throws: what they are worth, and which hands they can bring."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

from compendium.games.dice.rules import Faces

FACES = frozenset(range(1, 7))
TOTALS = frozenset(range(2, 13))
"""Of two dice."""
NUMBERS = {"ones": 1, "twos": 2, "threes": 3, "fours": 4, "fives": 5, "sixes": 6}
"""The rows of a score sheet that count one face each."""


@cache
def outcomes(kept: Faces, count: int) -> dict[Faces, float]:
    """The chance of each hand of `count` dice, in rising order, when all but the kept ones are thrown."""
    throws = list(product(range(1, 7), repeat=count - len(kept)))
    ways = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return {hand: number / len(throws) for hand, number in ways.items()}


@cache
def keepable(hand: Faces) -> tuple[Faces, ...]:
    """What can be kept of a hand in rising order while at least one die is thrown; the most come first."""
    return tuple(
        dict.fromkeys(kept for size in reversed(range(len(hand))) for kept in combinations(hand, size))
    )


def subsets(count: int) -> Iterator[tuple[int, ...]]:
    """Every choice of places among so many dice."""
    return (chosen for size in range(count + 1) for chosen in combinations(range(count), size))


def pair_value(dice: Faces) -> int:
    """A pair is worth its face, and three alike four times that."""
    face, alike = Counter(dice).most_common(1)[0]
    return {1: 0, 2: face, 3: 4 * face}[alike]


def as_number(faces: Iterable[int]) -> int:
    """The faces read as digits."""
    return int("".join(map(str, faces)))


def number_in(move: str) -> int:
    """Such as the 5 of `stake 5`."""
    return int(move.split()[-1])
