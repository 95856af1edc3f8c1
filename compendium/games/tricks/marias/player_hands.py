"""What a hand of Mariáš is good for, by rules of thumb."""

from collections.abc import Callable, Sequence
from itertools import combinations

from compendium.games.packs import SUITS
from compendium.games.tricks.holdings import RISING, too_high
from compendium.games.tricks.marias.bidding import marriage_suits


def _by_suit(cards: Sequence[str]) -> list[list[int]]:
    """For each suit, the places of its cards in the natural order, the lowest first."""
    return [sorted(RISING.index(card[0]) for card in cards if card[1] == suit) for suit in SUITS]


def betl_holes(cards: Sequence[str]) -> int:
    return len(too_high(cards))


def unbeatable(cards: Sequence[str]) -> list[str]:
    """Without trumps: those above which the hand has all of the suit."""
    return [card for card in cards if all(rank + card[1] in cards for rank in RISING.split(card[0])[1])]


def durch_losers(cards: Sequence[str]) -> int:
    losers = 0
    for suit in _by_suit(cards):
        tops = sum(place == len(RISING) - 1 - index for index, place in enumerate(reversed(suit)))
        # The top cards may draw all the others.
        if tops < len(RISING) - len(suit):
            losers += len(suit) - tops
    return losers


def best_without(
    cards: Sequence[str], count: int, faults: Callable[[Sequence[str]], int]
) -> tuple[int, tuple[str, ...]]:
    """The fewest faults that are left without so many cards, and those cards."""
    return min(
        (faults([card for card in cards if card not in away]), away) for away in combinations(cards, count)
    )


def length(cards: Sequence[str], suit: str | None) -> int:
    return sum(card[1] == suit for card in cards)


def sharp_cards(cards: Sequence[str]) -> float:
    """Aces, and tens as far as they are guarded."""
    tens = [card for card in cards if card[0] == "T"]
    guarded = sum(0.9 if f"A{ten[1]}" in cards else 0.5 for ten in tens if length(cards, ten[1]) > 1)
    return sum(card[0] == "A" for card in cards) + guarded


def strength(cards: Sequence[str], trump: str | None) -> float:
    """A defender has about 4, and a declarer about 7."""
    marriages = sum(3 if suit == trump else 1.5 for suit in marriage_suits(cards))
    return length(cards, trump) + sharp_cards(cards) + marriages


def loss(card: str, cards: Sequence[str], trump: str) -> float:
    """What it costs to put the card in the talon."""
    rest = [other for other in cards if other != card]
    weakening = strength(cards, trump) - strength(rest, trump)
    return 10 * weakening + length(cards, card[1]) + RISING.index(card[0]) / 10
