"""FreeCell: all cards lie open in eight columns, and a few cells each hold one while others move."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from msgspec import Struct

from compendium.engine import EVERYONE, Ask, Next, Options, Shuffle, Stage, read_position
from compendium.games.packs import ACE_LOW, PACK_52, SUITS, rest_of
from compendium.games.patience.building import (
    HOME,
    alternates_down,
    column,
    foundation,
    height,
    why_not_built,
)
from compendium.games.patience.foundations import FoundationPatience, lowest_homeward
from compendium.message import Msg, msg

COLUMNS = range(1, 9)
CELL = "cell"
PATIENCE = 200
"""So many moves in a row with no card going home lose the game."""
NUMBERED_PACK = tuple(rank + suit for rank in ACE_LOW for suit in SUITS)
"""The order from which the well-known deals are counted."""
_LANDMARK_EVERY = 5


class Position(Struct, forbid_unknown_fields=True):
    """Columns run from the buried card to the free one. Every card is accounted for."""

    columns: list[list[str]]
    cells: list[str] = []
    foundations: list[str] = []
    """The top card of each that is begun."""


class Spread(NamedTuple):
    """The cards that are not home."""

    columns: tuple[tuple[str, ...], ...]
    cells: tuple[str, ...]


class FreeCellOptions(Options):
    cells: int
    winnable: bool


class FreeCell(FoundationPatience):
    options: FreeCellOptions

    def prepare(self) -> None:
        super().prepare()
        self.cells = [f"{CELL} {number}" for number in range(1, self.options.cells + 1)]
        self.places = [*map(column, COLUMNS), *self.cells]
        for name in self.places:
            self.table.add_pile(name, EVERYONE)
        self.moves_left = PATIENCE
        self.landmarks: list[Spread] = []
        """The first position, and every fifth since a card last went home: what a plan may date from."""

    def start(self) -> Stage:
        for index, card in enumerate((yield Shuffle(NUMBERED_PACK, numbered=True))):
            self.table.put(column(COLUMNS[index % len(COLUMNS)]), [card])
        self.landmarks = [self.spread()]
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        home = self.lay_foundations(given.foundations)
        if missing := rest_of(PACK_52, chain(*given.columns, given.cells, home)):
            raise ValueError(f"the position lacks {', '.join(missing)}")
        if len(given.columns) != len(COLUMNS) or len(given.cells) > len(self.cells):
            raise ValueError(f"the position has eight columns, and at most {len(self.cells)} cards in cells")
        for name, cards in zip(self.places, [*given.columns, *([c] for c in given.cells)], strict=False):
            self.table.put(name, cards)
        self.landmarks = [self.spread()]
        return self.play

    def play(self) -> Stage:
        moves = self.moves()
        if self.is_over(moves):
            return self.conclude(moves)
        self.shift((yield Ask(0, moves, msg("ask.play"), self.why_not)))
        return self.play

    def shift(self, move: str) -> None:
        card, *_, place = move.split()
        source = self.pile_of(card)
        self.moves_made += 1
        self.moves_left -= 1
        if place == HOME:
            target, self.moves_left = foundation(card[1]), PATIENCE
            del self.landmarks[1:]
            self.tell("goes-home", 0, card=card)
        elif place == CELL:
            target = self.empty_cells()[0]
            self.tell("parks", 0, card=card)
        else:
            target = column(int(place))
            self.tell_of_building(card, target)
        self.table.lift(source, target, len(self.table[source]) - self.table[source].index(card))
        if (PATIENCE - self.moves_left) % _LANDMARK_EVERY == 0:
            self.landmarks.append(self.spread())

    def moves(self) -> list[str]:
        moves = [f"{card} {HOME}" for card in self.free_cards() if self.fits_home(card)]
        moves += self.moves_to_columns()
        if self.empty_cells():
            moves += [f"{card} to {CELL}" for n in COLUMNS for card in self.table[column(n)][-1:]]
        return moves

    def moves_to_columns(self) -> Iterator[str]:
        bases = {number: self.table[column(number)][-1:] for number in COLUMNS}
        onto_card, into_gap = self.longest_run(), self.longest_run(into_gap=True)
        for name in self.places:
            run = self.run_in(name)
            for length, card in enumerate(reversed(run[-onto_card:]), 1):
                whole_column = name not in self.cells and length == len(self.table[name])
                may_fill = length <= into_gap and not whole_column
                for number, base in bases.items():
                    if alternates_down(base[0], card) if base else may_fill:
                        yield f"{card} to {number}"

    def run_in(self, name: str) -> Sequence[str]:
        """The cards at the end of a pile that are built on one another."""
        cards = self.table[name]
        start = len(cards) - 1
        while start > 0 and alternates_down(cards[start - 1], cards[start]):
            start -= 1
        return cards[start:]

    def longest_run(self, into_gap: bool = False) -> int:
        """How many cards may move as one."""
        gaps = sum(not self.table[column(number)] for number in COLUMNS)
        return (len(self.empty_cells()) + 1) << max(0, gaps - 1 if into_gap else gaps)

    def empty_cells(self) -> list[str]:
        return [name for name in self.cells if not self.table[name]]

    def free_cards(self) -> list[str]:
        return [card for name in self.places for card in self.table[name][-1:]]

    def pile_of(self, card: str) -> str:
        return next((name for name in self.places if card in self.table[name]), foundation(card[1]))

    def spread(self) -> Spread:
        columns = tuple(tuple(self.table[column(number)]) for number in COLUMNS)
        return Spread(columns, tuple(card for name in self.cells for card in self.table[name]))

    def is_as_good_as_won(self) -> bool:
        """Every card can go home with no other kind of move."""
        piles, homes = [list(self.table[name]) for name in self.places], self.homes()
        while ready := [pile for pile in piles if pile and height(pile[-1]) == homes[pile[-1][1]] + 1]:
            for pile in ready:
                homes[pile.pop()[1]] += 1
        return not any(piles)

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        return lowest_homeward(moves) if self.is_as_good_as_won() else None

    def why_not(self, attempt: str) -> Msg:
        card, *rest = attempt.split()
        if card not in PACK_52:
            return msg("why.pick-a-card")
        source = self.pile_of(card)
        if source not in self.places:
            return msg("why.stays-home")
        if card not in self.run_in(source):
            return msg("why.no-run")
        length = len(self.table[source]) - self.table[source].index(card)
        if not rest or rest == [card]:
            return self.why_too_long(length) or msg("why.nowhere", card=card)
        target = self.pile_of(rest[-1]) if rest[-1] in PACK_52 else _place_named(rest)
        if target.startswith(CELL):
            if source in self.cells:
                return msg("why.in-a-cell")
            return msg("why.one-to-a-cell" if self.empty_cells() else "why.cells-full")
        if target in self.places:
            return self.why_not_on(card, length, target)
        return self.why_not_home(card, rest[-1]) if length == 1 else msg("why.not-free")

    def why_not_on(self, card: str, length: int, target: str) -> Msg:
        cards = self.table[target]
        if not cards:
            return self.why_too_long(length, into_gap=True) or msg("why.whole-column")
        if not alternates_down(cards[-1], card):
            return why_not_built(cards[-1], card)
        return self.why_too_long(length) or msg("why.free-card", card=cards[-1])

    def why_too_long(self, length: int, into_gap: bool = False) -> Msg | None:
        most = self.longest_run(into_gap)
        return msg("why.too-long", n=most) if length > most else None


def _place_named(words: Sequence[str]) -> str:
    """By the end of a move or of a gesture."""
    if CELL in words:
        return CELL
    return column(int(words[-1])) if words[-1] in map(str, COLUMNS) else HOME
