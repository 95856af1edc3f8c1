"""Sets and runs with a bit for each card, for the rummies' players. The joker has no bit."""

from collections.abc import Collection, Iterable, Sequence
from itertools import combinations

from compendium.games.packs import ACE_LOW, JOKER, SUITS
from compendium.message import Msg, msg

# Each suit has spare bits above its king, so that a run cannot be shifted into the next.
BIT = {r + suit: 1 << 16 * row + at for row, suit in enumerate(SUITS) for at, r in enumerate(ACE_LOW)}
SETS = [
    tuple(rank + s for s in suits) for rank in ACE_LOW for n in (3, 4) for suits in combinations(SUITS, n)
]
RUNS = [
    tuple(rank + suit for rank in ACE_LOW[low : low + length])
    for suit in SUITS
    for length in (3, 4, 5)
    for low in range(len(ACE_LOW) - length + 1)
]
"""A longer run is two of these."""


def bits(cards: Iterable[str]) -> int:
    return sum(BIT[card] for card in cards if card != JOKER)


MELDS_WITH = {bit: [bits(meld) for meld in (*SETS, *RUNS) if card in meld] for card, bit in BIT.items()}
THREES_WITH = {bit: [meld for meld in melds if meld.bit_count() == 3] for bit, melds in MELDS_WITH.items()}


def meldable(cards: int) -> int:
    """Those of the cards that are in some meld."""
    runs = cards & cards >> 1 & cards >> 2
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    sets = (a & b & (c | d) | c & d & (a | b)) & 0xFFFF
    return runs | runs << 1 | runs << 2 | cards & sets * 0x1_0001_0001_0001


def use_to_rival(card: int, known: int, unseen: int) -> float:
    """Roughly the chance that a hand with these `known` cards makes a meld with the card."""
    others = (meld ^ card for meld in THREES_WITH[card])
    return min(1, sum(0.22 ** (pair & unseen).bit_count() for pair in others if not pair & ~(known | unseen)))


def completing(a: str, b: str) -> set[str]:
    """The cards that make a meld with these two."""
    if a[0] == b[0]:
        return {a[0] + suit for suit in SUITS} - {a, b}
    low, high = sorted((ACE_LOW.index(a[0]), ACE_LOW.index(b[0])))
    places = {1: (low - 1, high + 1), 2: (low + 1,)}.get(high - low, ()) if a[1] == b[1] else ()
    return {ACE_LOW[place] + a[1] for place in places if 0 <= place < len(ACE_LOW)}


def why_discarded(card: str, held: Sequence[str], melded: Collection[str], unseen: Collection[str]) -> Msg:
    """By the cards that would make a meld of it and another that is loose."""
    if card == JOKER or card in melded:
        return msg("hint.must-part", card=card)
    partners = [other for other in held if other not in (card, JOKER) and other not in melded]
    wanted = {third for partner in partners for third in completing(card, partner)}
    if not wanted:
        return msg("hint.alone", card=card)
    outs = len(wanted.intersection(unseen))
    return msg("hint.waits-for-few" if outs else "hint.waits-in-vain", card=card, n=outs)
