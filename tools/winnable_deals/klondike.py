"""Wins a Klondike by looking at its hidden cards."""

from collections.abc import Iterator
from typing import NamedTuple

from compendium.games.packs import SUITS
from compendium.games.patience.building import HOME, STOCK, column, under
from compendium.games.patience.klondike.rules import COLUMNS, REDEAL, TURN, Klondike
from compendium.games.patience.klondike.ways import Arrangement
from compendium.search.best_first import best_first

# So few that only the more forgiving deals are kept.
_POSITIONS = 400
Moves = tuple[str, ...]


class _State(NamedTuple):
    up: Arrangement
    down: tuple[tuple[str, ...], ...]
    talon: tuple[str, ...]
    """The waste from its bottom, and then the stock from its top."""
    turned: int
    redeals_left: int


def solve(deal: Klondike) -> list[str]:
    start = _State(
        Arrangement(tuple(tuple(deal.table[column(n)]) for n in COLUMNS), (0,) * len(SUITS)),
        tuple(tuple(deal.table[under(n)]) for n in COLUMNS),
        tuple(reversed(deal.table[STOCK])),
        0,
        deal.redeals_left() or 0,
    )
    line = best_first(start, lambda state: _onward(state, deal.options.draw), _distance, _POSITIONS, 0)
    return [move for moves in line.moves.values() for move in moves] if line.end == "won" else []


def _distance(state: _State) -> float:
    passed_over = state.turned if state.redeals_left == 0 else 0
    in_talon = len(state.talon) * (2 - state.redeals_left / 2)
    return 52 - sum(state.up.homes) + 4 * sum(map(len, state.down)) + in_talon + 2 * passed_over


def _onward(state: _State, draw: int) -> Iterator[tuple[Moves, _State]]:
    for move, up in state.up.moves(take_back=False):
        if move.endswith(HOME) or _frees_something(state, up):
            yield (move,), _uncovered(state._replace(up=up))
    for turns, then in _turning(state, draw):
        card, at = then.talon[then.turned - 1], then.turned - 1
        without = then._replace(talon=then.talon[:at] + then.talon[at + 1 :], turned=at)
        columns, homes = then.up
        if then.up.fits_home(card):
            raised = tuple(count + (suit == card[1]) for suit, count in zip(SUITS, homes, strict=True))
            yield (*turns, f"{card} {HOME}"), without._replace(up=Arrangement(columns, raised))
        for place in then.up.places_for(card):
            grown = (*columns[:place], (*columns[place], card), *columns[place + 1 :])
            yield (*turns, f"{card} to {place + 1}"), without._replace(up=Arrangement(grown, homes))


def _frees_something(state: _State, after: Arrangement) -> bool:
    """The move between columns bares a face-down card, a column, or a card that can go home."""
    source = next(n for n, cards in enumerate(after.columns) if len(cards) < len(state.up.columns[n]))
    if left := after.columns[source]:
        return after.fits_home(left[-1])
    return bool(state.down[source]) or state.up.columns[source][0][0] != "K"


def _turning(state: _State, draw: int) -> Iterator[tuple[Moves, _State]]:
    """Each card that comes to the top of the waste in this pass and the next."""
    turns: Moves = ()
    while True:
        if state.turned:
            yield turns, state
        if state.turned < len(state.talon):
            turns, state = (*turns, TURN), state._replace(turned=min(len(state.talon), state.turned + draw))
        elif state.talon and state.redeals_left and REDEAL not in turns:
            turns, state = (*turns, REDEAL), state._replace(turned=0, redeals_left=state.redeals_left - 1)
        else:
            return


def _uncovered(state: _State) -> _State:
    pairs = [
        (up, down) if up else (down[-1:], down[:-1])
        for up, down in zip(state.up.columns, state.down, strict=True)
    ]
    columns, downs = zip(*pairs, strict=True)
    return state._replace(up=state.up._replace(columns=columns), down=downs)
