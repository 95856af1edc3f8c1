"""The melds of two packs with four jokers, in which the ace is low or high.

A run is written from its lowest card up, so that a joker's place says what it stands for.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise

from compendium.games.cards.melds import Meld, in_set_order, is_set
from compendium.games.packs import ACE_LOW, JOKER, SUITS

Cards = tuple[str, ...]
"""Sorted, which puts the jokers last."""
_LINES = {suit: tuple(rank + suit for rank in ACE_LOW + "A") for suit in SUITS}
_VALUES = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 10)
"""By the place in a line."""
_LONGEST_RUN = 13


def card_value(card: str) -> int:
    """In a set, or in the hand."""
    return _VALUES[_LINES[card[1]].index(card, 1)]


def meld_value(meld: Meld) -> int:
    if is_set(meld):
        return len(meld) * card_value(meld[0])
    _, low = _line_of(meld)
    return sum(_VALUES[low : low + len(meld)])


def is_clean_run(meld: Meld) -> bool:
    return JOKER not in meld and not is_set(meld)


def is_meld(cards: Meld) -> bool:
    """In this very order."""
    return cards in melds_in(cards)


def _has_few_jokers(meld: Meld) -> bool:
    return 2 * meld.count(JOKER) < len(meld) and (JOKER, JOKER) not in pairwise(meld)


def _line_of(run: Meld) -> tuple[Cards, int]:
    """The run's suit from ace to ace, and where in that it begins."""
    anchor = next(card for card in run if card != JOKER and card[0] != "A")
    line = _LINES[anchor[1]]
    return line, line.index(anchor) - run.index(anchor)


def stand_ins(meld: Meld) -> list[str]:
    """The card for which each joker stands; none in a set of three, where that is still open."""
    if not is_set(meld):
        line, low = _line_of(meld)
        return [line[place] for place, card in enumerate(meld, low) if card == JOKER]
    missing = [meld[0][0] + suit for suit in SUITS if meld[0][0] + suit not in meld]
    return missing if JOKER in meld and len(missing) == 1 else []


def extensions(meld: Meld, card: str) -> list[Meld]:
    """What the meld can become with one more card."""
    if is_set(meld):
        fits = len(meld) < len(SUITS) and card not in meld and (card == JOKER or card[0] == meld[0][0])
        return [in_set_order((*meld, card))] if fits else []
    line, low = _line_of(meld)
    ends = ((low - 1, (card, *meld)), (low + len(meld), (*meld, card)))
    return [
        longer
        for place, longer in ends
        if 0 <= place < len(line) and card in (JOKER, line[place])
        if len(longer) <= _LONGEST_RUN and _has_few_jokers(longer)
    ]


def melds_in(cards: Iterable[str]) -> tuple[Meld, ...]:
    """Every set and run that can be made of these cards."""
    return _melds_in(tuple(sorted(cards)))


@lru_cache(maxsize=256)
def _melds_in(cards: Cards) -> tuple[Meld, ...]:
    held, jokers = set(cards), cards.count(JOKER)
    found: list[Meld] = []
    for rank in ACE_LOW:
        alike = [card for card in (*(rank + suit for suit in SUITS), JOKER) if card in held]
        found += [*combinations(alike, 3), *combinations(alike, 4)]
    for line in _LINES.values():
        for low in range(len(line) - 2):
            found += _runs((), line[low : low + _LONGEST_RUN], held, jokers)
    return tuple(found)


def _runs(begun: Meld, ahead: Cards, held: set[str], jokers: int) -> Iterator[Meld]:
    if len(begun) >= 3 and _has_few_jokers(begun):
        yield begun
    if ahead and ahead[0] in held:
        yield from _runs((*begun, ahead[0]), ahead[1:], held, jokers)
    if ahead and jokers and begun[-1:] != (JOKER,):
        yield from _runs((*begun, JOKER), ahead[1:], held, jokers - 1)


def without(cards: Sequence[str], meld: Iterable[str]) -> Cards | None:
    """None if they do not hold all of it."""
    rest = list(cards)
    for card in meld:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)


def best_melds(cards: Iterable[str]) -> tuple[Meld, ...]:
    """The melds that take in the most of these cards; then with a clean run; then with the most points."""
    return _best_melds(tuple(sorted(cards)))


@lru_cache(maxsize=256)
def _best_melds(cards: Cards) -> tuple[Meld, ...]:
    beginning_with = defaultdict(list)
    for meld in _melds_in(cards):
        beginning_with[min(meld)].append(meld)

    @cache
    def best_of(rest: Cards) -> tuple[Meld, ...]:
        if len(rest) < 3:
            return ()
        choices = [best_of(rest[1:])]
        for meld in beginning_with[rest[0]]:
            if (left := without(rest, meld)) is not None:
                choices.append((meld, *best_of(left)))
        return max(choices, key=_merit) if len(choices) > 1 else choices[0]

    return best_of(cards)


def _merit(melds: Sequence[Meld]) -> tuple[int, bool, int]:
    return sum(map(len, melds)), any(map(is_clean_run, melds)), sum(map(meld_value, melds))
