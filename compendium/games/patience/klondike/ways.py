"""Whether a Klondike can still get anywhere, by rearranging the cards that have been seen."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from compendium.engine.table import Table
from compendium.games.packs import ACE_LOW, SUITS
from compendium.games.patience.building import (
    STOCK,
    WASTE,
    alternates_down,
    column,
    foundation,
    height,
    under,
)

THE_STOCK = "stock"
# Only cards taken back from the foundations can make more arrangements than this.
_MOST_ARRANGEMENTS = 2000


class Arrangement(NamedTuple):
    columns: tuple[tuple[str, ...], ...]
    """Their face-up cards."""
    homes: tuple[int, ...]
    """The height of each suit's foundation."""

    def fits_home(self, card: str) -> bool:
        return height(card) == self.homes[SUITS.index(card[1])] + 1

    def places_for(self, card: str) -> Iterator[int]:
        """One empty column is as good as another."""
        for place, cards in enumerate(self.columns):
            if alternates_down(cards[-1], card) if cards else card[0] == "K":
                yield place
                if not cards:
                    return

    def moved(self, run: tuple[str, ...], source: int | None, target: int | None) -> "Arrangement":
        """None is the foundation."""
        columns, homes = list(self.columns), list(self.homes)
        if source is None:
            homes[SUITS.index(run[0][1])] -= 1
        else:
            columns[source] = columns[source][: -len(run)]
        if target is None:
            homes[SUITS.index(run[0][1])] += 1
        else:
            columns[target] += run
        return Arrangement(tuple(columns), tuple(homes))

    def moves(self, take_back: bool) -> Iterator[tuple[str, "Arrangement"]]:
        for source, cards in enumerate(self.columns):
            if cards and self.fits_home(cards[-1]):
                yield f"{cards[-1]} home", self.moved(cards[-1:], source, None)
            for at, card in enumerate(cards):
                for target in self.places_for(card):
                    yield f"{card} to {target + 1}", self.moved(cards[at:], source, target)
        for suit, count in zip(SUITS, self.homes, strict=True):
            if take_back and count:
                card = ACE_LOW[count - 1] + suit
                for target in self.places_for(card):
                    yield f"{card} to {target + 1}", self.moved((card,), None, target)


def cards_to_come(table: Table, step: int, may_redeal: bool) -> set[str]:
    """Those that lie on top of the waste now, or will if the stock is only turned."""
    waste, stock = list(table[WASTE]), table[STOCK][::-1]

    def tops(cards: list[str]) -> list[str]:
        return cards[step - 1 :: step] + cards[-1:]

    after_redeal = tops([*waste, *stock]) if may_redeal else []
    return {*waste[-1:], *tops(list(stock)), *after_redeal}


def shortest_way(
    table: Table, columns: range, to_come: set[str], most_at_home: int, take_back: bool
) -> str | None:
    """The first move towards turning up a card, playing one of those to come, or more cards at home."""
    covering = [place for place, number in enumerate(columns) if table[under(number)]]
    start = Arrangement(
        tuple(tuple(table[column(number)]) for number in columns),
        tuple(len(table[foundation(suit)]) for suit in SUITS),
    )
    queue, seen = deque([(THE_STOCK, start)]), {start}
    while queue and len(seen) < _MOST_ARRANGEMENTS:
        first, now = queue.popleft()
        if sum(now.homes) > most_at_home or not all(now.columns[place] for place in covering):
            return first
        if any(now.fits_home(card) or list(now.places_for(card)) for card in to_come):
            return first
        for move, then in now.moves(take_back):
            if then not in seen:
                seen.add(then)
                queue.append((move if now == start else first, then))
    return None


def comes_out(table: Table, columns: range, step: int, redeals: int | None, moves_left: int) -> bool:
    """Whether all goes home if the lowest card that fits always does, and the stock is turned otherwise."""
    waste, stock = list(table[WASTE]), list(table[STOCK])
    piles = [waste, *(list(table[column(number)]) for number in columns)]
    homes = {suit: len(table[foundation(suit)]) for suit in SUITS}
    # Counted as if nothing were progress, which errs on the safe side.
    turns_left = moves_left - 1
    while stock or any(piles):
        ready = [pile for pile in piles if pile and height(pile[-1]) == homes[pile[-1][1]] + 1]
        if ready:
            homes[min(ready, key=lambda pile: height(pile[-1])).pop()[1]] += 1
            continue
        if turns_left <= 0 or (not stock and redeals == 0):
            return False
        turns_left -= 1
        if stock:
            waste += [stock.pop() for _ in range(min(step, len(stock)))]
        else:
            stock, waste[:] = waste[::-1], []
            redeals = redeals and redeals - 1
    return True
