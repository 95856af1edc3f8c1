"""Spider's columns as plain tuples: which cards move, and whether the rest is sure to come out."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from compendium.games.packs import ACE_LOW, SUITS

WHOLE_RUN = len(ACE_LOW)
Column = tuple[str, ...]
"""Its face-up cards, the free one last."""
Columns = tuple[Column, ...]
_RANK = {rank + suit: place for place, rank in enumerate(ACE_LOW) for suit in SUITS}


class Shift(NamedTuple):
    """The columns count from 0."""

    source: int
    target: int
    cards: int

    def name(self, columns: Columns) -> str:
        between = f"{self.source + 1} to {self.target + 1}"
        return between if columns[self.target] else f"{between} cards {self.cards}"


def goes_on(base: str, card: str) -> bool:
    return _RANK[base] == _RANK[card] + 1


def continues(base: str, card: str) -> bool:
    return goes_on(base, card) and base[1] == card[1]


@lru_cache(maxsize=20_000)
def run_length(cards: Column) -> int:
    """How many cards at the end go down in one suit."""
    length = min(1, len(cards))
    while length < len(cards) and continues(cards[-length - 1], cards[-length]):
        length += 1
    return length


def shifts(columns: Columns, covering: frozenset[int] = frozenset()) -> Iterator[Shift]:
    """The legal ones. The `covering` columns have face-down cards too."""
    for source, cards in enumerate(columns):
        if not (run := run_length(cards)):
            continue
        lowest = _RANK[cards[-1]]
        for target, others in enumerate(columns):
            if not others:
                most = run - 1 if run == len(cards) and source not in covering else run
                yield from (Shift(source, target, count) for count in range(most, 0, -1))
            elif 0 < (count := _RANK[others[-1]] - lowest) <= run:
                yield Shift(source, target, count)


def shifted(columns: Columns, shift: Shift) -> Columns:
    """A run that becomes whole leaves."""
    after = list(columns)
    after[shift.source] = columns[shift.source][: -shift.cards]
    grown = columns[shift.target] + columns[shift.source][-shift.cards :]
    after[shift.target] = grown[:-WHOLE_RUN] if run_length(grown) == WHOLE_RUN else grown
    return tuple(after)


def suit_run_made(columns: Columns, shift: Shift) -> int:
    """How long the run of one suit is that the moved cards join; 0 if they join none."""
    onto, card = columns[shift.target], columns[shift.source][-shift.cards]
    return run_length(onto) + shift.cards if onto and continues(onto[-1], card) else 0


def way_out(columns: Columns) -> list[Shift] | None:
    """With every card face up: the plain moves that clear the table, if they do."""
    way = []
    while any(columns):
        if not (shift := _plain_shift(columns)):
            return None
        way.append(shift)
        columns = shifted(columns, shift)
    return way


def _plain_shift(columns: Columns) -> Shift | None:
    """Make a run longer than it was, or else lift one off other cards. Neither can go on for ever."""
    legal = list(shifts(columns))
    joins = [s for s in legal if suit_run_made(columns, s) > run_length(columns[s.source])]
    lifts = [s for s in legal if not columns[s.target] and s.cards == run_length(columns[s.source])]
    whole_first = sorted(joins, key=lambda s: s.cards != run_length(columns[s.source]))
    return next(iter(whole_first + lifts), None)
