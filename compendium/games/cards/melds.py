"""Sets and runs, as the rummies know them: the ace is low but worth 11, and there is at most one joker.

A run is written from its lowest card up, so that the joker's place says what it stands for.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from compendium.games.packs import ACE_LOW, JOKER, SUITS

Meld = tuple[str, ...]
JOKER_IN_HAND = 20
_VALUES = dict(zip(ACE_LOW, (11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10), strict=True))
_SUIT_CARDS = {suit: tuple(rank + suit for rank in ACE_LOW) for suit in SUITS}


def hand_value(cards: Iterable[str]) -> int:
    return sum(JOKER_IN_HAND if card == JOKER else _VALUES[card[0]] for card in cards)


def meld_value(meld: Meld) -> int:
    if is_set(meld):
        return len(meld) * hand_value(_naturals(meld)[:1])
    return hand_value(_spelt_out(meld))


def is_set(meld: Meld) -> bool:
    return len({card[0] for card in _naturals(meld)}) == 1


def in_set_order(cards: Iterable[str]) -> Meld:
    """By suit, and the joker last."""
    return tuple(sorted(cards))


def melds_in(cards: Iterable[str]) -> list[Meld]:
    """Every set and run that can be made of these cards."""
    held = set(cards)
    return [*_sets_in(held), *_runs_in(held)]


def best_melds(cards: Sequence[str]) -> list[Meld]:
    """The melds that together take in the most of these cards, and then the most points."""

    def best_of(melds: list[Meld]) -> list[Meld]:
        choices = (
            [meld, *best_of([other for other in melds[index + 1 :] if set(meld).isdisjoint(other)])]
            for index, meld in enumerate(melds)
        )
        return max(choices, key=lambda laid: (sum(map(len, laid)), sum(map(meld_value, laid))), default=[])

    return best_of(melds_in(cards))


def cards_in(melds: Iterable[Meld]) -> list[str]:
    return [card for meld in melds for card in meld]


def extensions(meld: Meld, card: str) -> list[Meld]:
    """What the meld can become with one more card; only the joker can go on either end of a run."""
    if is_set(meld):
        fits = len(meld) < len(SUITS) and (card == JOKER or card[0] == _naturals(meld)[0][0])
        return [in_set_order((*meld, card))] if fits else []
    run = _spelt_out(meld)
    suit, low = _SUIT_CARDS[run[0][1]], ACE_LOW.index(run[0][0])
    ends = ((low - 1, (card, *meld)), (low + len(run), (*meld, card)))
    return [longer for place, longer in ends if 0 <= place < len(suit) and card in (JOKER, suit[place])]


def joker_stands_for(meld: Meld) -> list[str]:
    """The cards that could take the joker's place."""
    if JOKER not in meld:
        return []
    if is_set(meld):
        rank = _naturals(meld)[0][0]
        return [rank + suit for suit in SUITS if rank + suit not in meld]
    return [_spelt_out(meld)[meld.index(JOKER)]]


def _naturals(meld: Meld) -> list[str]:
    return [card for card in meld if card != JOKER]


def _spelt_out(run: Meld) -> Meld:
    first = _naturals(run)[0]
    low = ACE_LOW.index(first[0]) - run.index(first)
    return _SUIT_CARDS[first[1]][low : low + len(run)]


def _sets_in(held: set[str]) -> Iterator[Meld]:
    for rank in ACE_LOW:
        alike = [card for card in (*(rank + suit for suit in SUITS), JOKER) if card in held]
        for size in range(3, min(len(alike), len(SUITS)) + 1):
            yield from combinations(alike, size)


def _runs_in(held: set[str]) -> Iterator[Meld]:
    for suit in _SUIT_CARDS.values():
        if len(held.intersection(suit)) + (1 if JOKER in held else 0) < 3:
            continue
        for low in range(len(suit) - 2):
            for high in range(low + 3, len(suit) + 1):
                run = suit[low:high]
                missing = [card for card in run if card not in held]
                if len(missing) > (JOKER in held):
                    break
                if not missing:
                    yield run
                if JOKER in held:
                    for gap in missing or run:
                        yield tuple(JOKER if card == gap else card for card in run)
