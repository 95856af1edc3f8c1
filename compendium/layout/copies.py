"""Spots for identical cards: `8H#1` and `8H#2` are two copies, and a gesture that names `8H` takes either."""

from collections import Counter
from collections.abc import Iterable

_MARK = "#"


def told_apart(cards: Iterable[str]) -> list[str]:
    """A spot for each card, for `Pile.spots`. Give it the cards of all the live piles at once."""
    met: Counter[str] = Counter()
    spots = []
    for card in cards:
        met[card] += 1
        spots.append(f"{card}{_MARK}{met[card]}")
    return spots


def card_of(spot: str) -> str:
    """The code of a copy; any other spot is returned as it is."""
    return spot.partition(_MARK)[0]
