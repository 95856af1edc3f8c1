"""The hands of Stomach, which beats which, and what they are played for."""

from collections.abc import Iterable

AMOUNTS = (2, 4, 6)
PENALTIES = 9
SUDDEN_DEATH = 20
"""From this hand of a set on, unequal penalties end it."""

Hand = tuple[int, ...]
"""Three faces, the highest first."""
PLAIN = "plain"
_NAMED = {
    "stomach": "211",
    "head": "221",
    "four-two-one": "421",
    "triple": "666 555 444 333 222 111",
    "scale": "336 335 334 332 331",
    "fork": "116 115 114 113",
    "sequence": "321 432 543 654",
}


def hand_of(faces: Iterable[int | str]) -> Hand:
    return tuple(sorted(map(int, faces), reverse=True))


KINDS = {kind: [tuple(map(int, hand)) for hand in hands.split()] for kind, hands in _NAMED.items()}
"""Each named kind's hands as they are spoken, the best first."""
_SPOKEN = {hand_of(hand): hand for hands in KINDS.values() for hand in hands}
_KIND_OF = {hand_of(hand): kind for kind, hands in KINDS.items() for hand in hands}
_HEIGHT = {hand: len(_KIND_OF) - place for place, hand in enumerate(_KIND_OF)}


def kind_of(hand: Hand) -> str:
    return _KIND_OF.get(hand, PLAIN)


def in_spoken_order(hand: Hand) -> tuple[int, ...]:
    return _SPOKEN.get(hand, hand)


def strength(hand: Hand, by_total: bool) -> tuple[int, int, Hand]:
    """Orders the hands, but for the one exception in `beats`."""
    return _HEIGHT.get(hand, 0), sum(hand) if by_total else 0, hand


def is_upset(hand: Hand, other: Hand) -> bool:
    return (hand, other) == ((1, 1, 1), (2, 1, 1))


def beats(hand: Hand, other: Hand, by_total: bool) -> bool:
    if is_upset(other, hand):
        return False
    return is_upset(hand, other) or strength(hand, by_total) > strength(other, by_total)
