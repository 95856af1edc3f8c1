"""Combinations that a hand of 32-card games can hold."""

from collections.abc import Collection
from itertools import groupby

from compendium.games.packs import SUITS

RISING = "789TJQKA"


def sequences(cards: Collection[str]) -> list[tuple[str, ...]]:
    """Every unbroken run of three or more in a suit, each from its top card."""
    runs = (
        tuple(run)
        for suit in SUITS
        for held, run in groupby((rank + suit for rank in reversed(RISING)), cards.__contains__)
        if held
    )
    return [run for run in runs if len(run) >= 3]
