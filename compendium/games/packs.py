"""Cards are two letters, rank then suit, such as `TH`; the joker is `X`."""

from collections import Counter
from collections.abc import Iterable, Sequence

RANKS = "23456789TJQKA"
ACE_LOW = "A23456789TJQK"
SUITS = "CDHS"
SUIT_MOVES = {"clubs": "C", "diamonds": "D", "hearts": "H", "spades": "S"}
JOKER = "X"
PACK_52 = tuple(rank + suit for suit in SUITS for rank in RANKS)
PACK_32 = tuple(card for card in PACK_52 if card[0] in "789TJQKA")

# Black and red take turns in a hand, so that suits do not run together.
SUIT_ORDER = "CHSD"


def is_red(card: str) -> bool:
    return card[1] in "DH"


def by_suit(cards: Iterable[str], ranks: str = RANKS) -> list[str]:
    """Sorted for holding; jokers and hidden cards come last."""
    return sorted(cards, key=lambda card: _places(card, ranks)[::-1])


def by_rank(cards: Iterable[str], ranks: str = RANKS) -> list[str]:
    return sorted(cards, key=lambda card: _places(card, ranks))


def _places(card: str, ranks: str) -> tuple[int, int]:
    return (ranks.index(card[0]), SUIT_ORDER.index(card[1])) if card[0] in ranks else (99, 99)


def rest_of(pack: Sequence[str], used: Iterable[str]) -> list[str]:
    """The cards that a given position leaves over."""
    taken = Counter(used)
    if extra := taken - Counter(pack):
        raise ValueError(f"the pack has no more of {', '.join(extra)}")
    return list((Counter(pack) - taken).elements())


_PIPS = dict(zip("23456789TJQKA", (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11), strict=True))


def pips(cards: Sequence[str]) -> int:
    return sum(_PIPS[card[0]] for card in cards)
