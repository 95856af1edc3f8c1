"""Finds a way to win. A card is its place in `NUMBERED_PACK`: four times its rank, plus its suit."""

from collections.abc import Iterator
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

from compendium.games.packs import is_red
from compendium.games.patience.building import alternates_down
from compendium.games.patience.freecell.rules import NUMBERED_PACK, Spread
from compendium.search.best_first import Line, best_first

TO_HOME, TO_CELL, TO_GAP = -1, -2, -3
Step = tuple[int, int]
"""A card, and the card that it goes on or one of those three places."""

_BASES = [
    [n for n, base in enumerate(NUMBERED_PACK) if alternates_down(base, card)] for card in NUMBERED_PACK
]
_OTHER_COLOUR = [(0, 3) if is_red(card) else (1, 2) for card in NUMBERED_PACK]


class Costs(NamedTuple):
    """What each of these adds to the work that is left."""

    move: float
    card: int
    blocker: int
    """A card that lies over a lower one."""
    loose: int
    """A card that is not built on the one under it."""
    cell: int
    column: int
    over_wanted: int
    """A card that lies over one which could go home."""


# A deal on which one way of judging gets stuck is seldom hard for the next.
_JUDGES = (
    Costs(1, 1, 3, 2, 6, 5, 0),
    Costs(2.5, 3, 2, 1, 3, 2, 1),
    Costs(1, 3, 1, 0, 5, 2, 2),
    Costs(0.3, 1, 1, 2, 5, 4, 0),
)
_POSITIONS_EACH = 3000


class State(NamedTuple):
    """Sorted, so that the order of the columns and of the cells makes no difference. No column is empty."""

    columns: tuple[bytes, ...]
    cells: bytes
    wanted: tuple[int, ...]
    """The card that each foundation takes next."""


def state_of(spread: Spread) -> State:
    """With the safe cards at home."""
    columns = [bytes(map(NUMBERED_PACK.index, cards)) for cards in spread.columns]
    cells = bytes(map(NUMBERED_PACK.index, spread.cells))
    in_play = b"".join([*columns, cells])
    wanted = [min((card for card in in_play if card % 4 == suit), default=52 + suit) for suit in range(4)]
    return _settled(columns, cells, wanted)


@lru_cache(maxsize=64)
def solve(start: State, cells: int, budget: int) -> Line[State, Step]:
    """The last judge gets all that is left of the budget."""
    for costs in _JUDGES:
        positions = budget if costs is _JUDGES[-1] else min(budget, _POSITIONS_EACH)
        line = best_first(
            start, partial(onward, cells), partial(distance, costs=costs), positions, costs.move
        )
        budget -= positions
        if line.end != "unknown" or not budget:
            break
    return line


def onward(cell_count: int, state: State) -> Iterator[tuple[Step, State]]:
    """Every move, but that one empty column is as good as another."""
    columns, cells, wanted = state
    gaps, free = 8 - len(columns), cell_count - len(cells)
    ends = {cards[-1]: place for place, cards in enumerate(columns)}

    def moved(run: bytes, source: int | None, to: int) -> tuple[Step, State]:
        new_columns, new_cells, new_wanted = list(columns), cells, list(wanted)
        if source is None:
            new_cells = cells.replace(run, b"")
        else:
            new_columns[source] = columns[source][: -len(run)]
        if to == TO_HOME:
            new_wanted[run[0] % 4] += 4
        elif to == TO_CELL:
            new_cells += run
        elif to == TO_GAP:
            new_columns.append(run)
        else:
            new_columns[ends[to]] += run
        return (run[0], to), _settled(new_columns, new_cells, new_wanted)

    longest = (free + 1) << gaps
    piles = [*enumerate(columns), *((None, bytes([card])) for card in cells)]
    for source, cards in piles:
        if cards[-1] in wanted:
            yield moved(cards[-1:], source, TO_HOME)
        for length in range(1, min(longest, _run_length(cards)) + 1):
            for base in _BASES[cards[-length]]:
                if base in ends:
                    yield moved(cards[-length:], source, base)
            if gaps and 2 * length <= longest and (source is None or length < len(cards)):
                yield moved(cards[-length:], source, TO_GAP)
        if free and source is not None:
            yield moved(cards[-1:], source, TO_CELL)


def distance(state: State, costs: Costs = _JUDGES[0]) -> int:
    """A guess at how much work is left."""
    columns, cells, wanted = state
    work = (costs.card + costs.cell) * len(cells)
    for cards in columns:
        work += _disorder(cards, costs)
        for card in wanted if costs.over_wanted else ():
            if card in cards:
                work += costs.over_wanted * (len(cards) - 1 - cards.index(card))
    return work


def _settled(columns: list[bytes], cells: bytes, wanted: list[int]) -> State:
    """Send the safe cards home."""
    ends = {cards[-1]: place for place, cards in enumerate(columns) if cards}
    while free := [card for card in wanted if (card in ends or card in cells) and _is_spare(card, wanted)]:
        for card in free:
            wanted[card % 4] += 4
            if card in cells:
                cells = cells.replace(bytes([card]), b"")
                continue
            place = ends.pop(card)
            columns[place] = columns[place][:-1]
            if columns[place]:
                ends[columns[place][-1]] = place
    return State(tuple(sorted(filter(None, columns))), bytes(sorted(cells)), tuple(wanted))


def _is_spare(card: int, wanted: list[int]) -> bool:
    one, other = _OTHER_COLOUR[card]
    return card // 4 <= max(1, min(wanted[one], wanted[other]) // 4)


@lru_cache(maxsize=20_000)
def _run_length(cards: bytes) -> int:
    length = 1
    while length < len(cards) and cards[-length - 1] in _BASES[cards[-length]]:
        length += 1
    return length


@lru_cache(maxsize=20_000)
def _disorder(cards: bytes, costs: Costs) -> int:
    work, lowest = costs.column + costs.card * len(cards), cards[0]
    for base, card in pairwise(cards):
        if card // 4 > lowest // 4:
            work += costs.blocker
        if base not in _BASES[card]:
            work += costs.loose
        lowest = min(lowest, card)
    return work
