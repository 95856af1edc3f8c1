"""Combinations that a hand of 32-card games can hold."""

from collections.abc import Collection
from itertools import groupby

from compendium.games.packs import SUITS, pips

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


def longest_suit(cards: Collection[str]) -> tuple[int, int]:
    """Its length, and its pips, which decide between equal lengths."""
    suits = ([card for card in cards if card[1] == suit] for suit in SUITS)
    return max((len(suit), pips(suit)) for suit in suits)


def too_high(cards: Collection[str]) -> list[str]:
    """Those that could be forced to take a trick where there are no trumps: too few lie under them."""
    places = {card: RISING.index(card[0]) for card in cards}
    return [
        card
        for card, place in places.items()
        if place > 2 * sum(other[1] == card[1] and places[other] < place for other in cards)
    ]
