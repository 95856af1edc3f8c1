"""Wins a Spider by looking at its hidden cards."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from compendium.games.patience.building import STOCK, under
from compendium.games.patience.spider.rules import COLUMNS, DEAL, Spider
from compendium.games.patience.spider.runs import (
    WHOLE_RUN,
    Column,
    Columns,
    continues,
    goes_on,
    run_length,
    shifted,
    shifts,
    suit_run_made,
)
from compendium.search.best_first import best_first

# For each stretch from one deal to the next.
_POSITIONS = {1: 150, 2: 400, 4: 3000}
_CARD, _FACE_DOWN, _COLUMN, _OTHER_SUIT, _OUT_OF_ORDER, _MOVE = 0.5, 5, 5, 2, 4, 0.1


class _State(NamedTuple):
    up: Columns
    down: Columns


def solve(deal: Spider) -> list[str]:
    """Put the table in as good an order as can be found, deal, and so on."""
    state = _State(deal.columns(), tuple(tuple(deal.table[under(n)]) for n in COLUMNS))
    stock, moves = list(deal.table[STOCK]), []
    while True:
        line = best_first(state, _onward, _distance, _POSITIONS[deal.options.suits], _MOVE)
        for position, move in line.moves.items():
            moves.append(move)
            state = dict(_onward(position))[move]
        if not stock:
            return moves if line.end == "won" else []
        while not all(state.up) and (fillings := list(_fillings(state))):
            move, state = min(fillings, key=lambda filling: _distance(filling[1]))
            moves.append(move)
        moves.append(DEAL)
        grown = [(*cards, stock.pop()) for cards in state.up]
        tidy = tuple(cards[:-WHOLE_RUN] if run_length(cards) == WHOLE_RUN else cards for cards in grown)
        state = _uncovered(tidy, state.down)


def _onward(state: _State) -> Iterator[tuple[str, _State]]:
    up = state.up
    first_gap = up.index(()) if () in up else None
    for shift in shifts(up, _covering(state)):
        run = run_length(up[shift.source])
        place_counts = bool(up[shift.target]) or shift.target == first_gap
        if place_counts and (shift.cards == run or suit_run_made(up, shift) > run):
            yield shift.name(up), _uncovered(shifted(up, shift), state.down)


def _fillings(state: _State) -> Iterator[tuple[str, _State]]:
    for shift in shifts(state.up, _covering(state)):
        if not state.up[shift.target]:
            yield shift.name(state.up), _uncovered(shifted(state.up, shift), state.down)


def _covering(state: _State) -> frozenset[int]:
    return frozenset(place for place, cards in enumerate(state.down) if cards)


def _uncovered(up: Columns, down: Columns) -> _State:
    if all(up):
        return _State(up, down)
    pairs = [(cards, rest) if cards else (rest[-1:], rest[:-1]) for cards, rest in zip(up, down, strict=True)]
    return _State(*zip(*pairs, strict=True))


def _distance(state: _State) -> float:
    return sum(map(_disorder, state.up)) + _FACE_DOWN * sum(map(len, state.down))


@cache
def _disorder(cards: Column) -> float:
    breaks = (pair for pair in pairwise(cards) if not continues(*pair))
    work = sum(_OTHER_SUIT if goes_on(*pair) else _OUT_OF_ORDER for pair in breaks)
    return work + _CARD * len(cards) + (_COLUMN if cards else 0)
