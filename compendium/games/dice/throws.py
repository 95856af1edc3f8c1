"""The arithmetic of throws: what they are worth, and which hands they can bring."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations, product

Hand = tuple[int, ...]


@cache
def outcomes(kept: Hand, count: int) -> dict[Hand, float]:
    """The chance of each hand of `count` dice, in rising order, when all but the kept ones are thrown."""
    throws = list(product(range(1, 7), repeat=count - len(kept)))
    ways = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return {hand: number / len(throws) for hand, number in ways.items()}


@cache
def keepable(hand: Hand) -> tuple[Hand, ...]:
    """What can be kept of a hand in rising order while at least one die is thrown; the most come first."""
    return tuple(
        dict.fromkeys(kept for size in reversed(range(len(hand))) for kept in combinations(hand, size))
    )


def pair_value(dice: Hand) -> int:
    """A pair is worth its face, and three alike four times that."""
    face, alike = Counter(dice).most_common(1)[0]
    return face * (0, 1, 4)[alike - 1]


def as_number(faces: Iterable[int]) -> int:
    """The faces read as digits."""
    return int("".join(map(str, faces)))
