"""Klondike: seven columns built down in alternating colours, four foundations built up by suit."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import Any, Literal

from msgspec import Struct, field

from compendium.engine import (
    EVERYONE,
    HIDDEN,
    NOBODY,
    Ask,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    read_position,
)
from compendium.games.packs import PACK_52, SUITS, rest_of
from compendium.games.patience.building import (
    HOME,
    STOCK,
    WASTE,
    alternates_down,
    column,
    foundation,
    under,
    why_not_built,
)
from compendium.games.patience.foundations import FoundationPatience, lowest_homeward
from compendium.games.patience.klondike.ways import THE_STOCK, cards_to_come, comes_out, shortest_way
from compendium.message import Msg, msg

COLUMNS = range(1, 8)
TURN, REDEAL, CONCEDE = "turn", "redeal", "concede"
PATIENCE = 100
"""So many moves in a row without progress lose the game."""
UNCOVERED = Moment("uncovered")


@cache
def _fitting_on(base: str | None = None) -> list[str]:
    """The cards that go on a column which ends in this card, or is empty."""
    return [card for card in PACK_52 if (alternates_down(base, card) if base else card[0] == "K")]


class Position(Struct, forbid_unknown_fields=True):
    """Columns run from the buried card to the free one; stock and waste are written top card first.

    Cards that are not named lie at the bottom of the stock.
    """

    columns: list[list[str]]
    face_down: list[list[str]] = field(default_factory=lambda: [[] for _ in COLUMNS])
    foundations: list[str] = []
    """The top card of each that is begun."""
    waste: list[str] = []
    stock: list[str] = []
    redeals: int = 0
    """How many have been used."""


class KlondikeOptions(Options):
    draw: int
    passes: int | Literal["unlimited"]
    take_back: bool
    winnable: bool


class Klondike(FoundationPatience):
    options: KlondikeOptions

    def prepare(self) -> None:
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(WASTE, EVERYONE)
        super().prepare()
        for number in COLUMNS:
            self.table.add_pile(under(number), NOBODY)
            self.table.add_pile(column(number), EVERYONE)
        self.passes = None if self.options.passes == "unlimited" else self.options.passes
        self.redeals = self.most_at_home = 0
        self.moves_left = PATIENCE
        """Before the game is lost for want of progress."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        for row in COLUMNS:
            targets = [column(row), *(under(number) for number in COLUMNS if number > row)]
            self.table.deal(STOCK, targets, len(targets))
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        home = self.lay_foundations(given.foundations)
        rest = rest_of(PACK_52, chain(*given.columns, *given.face_down, home, given.waste, given.stock))
        if not len(given.columns) == len(given.face_down) == len(COLUMNS):
            raise ValueError("the position has seven columns")
        if not 0 <= given.redeals < (self.passes or given.redeals + 1):
            raise ValueError("the position has used more redeals than there are")
        for number, down, up in zip(COLUMNS, given.face_down, given.columns, strict=True):
            if (down and not up) or not all(alternates_down(*pair) for pair in pairwise(up)):
                raise ValueError("a column ends in face-up cards that go down in alternating colours")
            self.table.put(under(number), down)
            self.table.put(column(number), up)
        self.table.put_pack(WASTE, given.waste)
        self.table.put_pack(STOCK, given.stock + rest)
        self.redeals, self.most_at_home = given.redeals, len(home)
        return self.play

    def play(self) -> Stage:
        moves = self.moves()
        if self.is_over(moves):
            return self.conclude(moves)
        if self.way_forward():
            move = yield Ask(0, moves, msg("ask.play"), self.why_not)
        else:
            move = yield Ask(0, [*moves, CONCEDE], msg("ask.dead-end"), self.why_not)
        if move == CONCEDE:
            self.tell("dead-end")
            return self.finish_without_winner()
        self.moves_made += 1
        self.moves_left -= 1
        if move == TURN:
            self.turn_stock()
        elif move == REDEAL:
            self.redeal()
        else:
            self.shift(move)
        for number in COLUMNS:
            if self.table[under(number)] and not self.table[column(number)]:
                yield UNCOVERED
                self.tell("uncovers", 0, card=self.table.draw(under(number), column(number))[0])
                self.moves_left = PATIENCE
        return self.play

    def way_forward(self) -> str | None:
        """The first move of the shortest way to progress, `THE_STOCK` if that must be turned, or None."""
        if HIDDEN in self.table.known(STOCK, 0):
            return THE_STOCK
        to_come = cards_to_come(self.table, self.options.draw, may_redeal=self.redeals_left() != 0)
        return shortest_way(self.table, COLUMNS, to_come, self.most_at_home, self.options.take_back)

    def turn_stock(self) -> None:
        count = min(self.options.draw, len(self.table[STOCK]))
        self.tell("turns", 0, cards=self.table.draw(STOCK, WASTE, count))

    def redeal(self) -> None:
        self.table.draw(WASTE, STOCK, len(self.table[WASTE]))
        self.redeals += 1
        self.tell("redeals", 0, n=self.redeals + 1)

    def shift(self, move: str) -> None:
        card, *_, place = move.split()
        source = self.pile_of(card)
        target = foundation(card[1]) if place == HOME else column(int(place))
        if place == HOME:
            self.tell("goes-home", 0, card=card)
        else:
            self.tell_of_building(card, target)
        self.table.lift(source, target, len(self.table[source]) - self.table[source].index(card))
        if source == WASTE or self.at_home() > self.most_at_home:
            self.moves_left = PATIENCE
        self.most_at_home = max(self.most_at_home, self.at_home())

    def moves(self) -> list[str]:
        moves = [f"{card} {HOME}" for card in self.free_cards() if self.fits_home(card)]
        places: dict[str, list[int]] = {}
        for number in COLUMNS:
            for card in _fitting_on(*self.table[column(number)][-1:]):
                places.setdefault(card, []).append(number)
        moves += [f"{card} to {n}" for card in self.movable() for n in places.get(card, ())]
        if self.table[STOCK]:
            moves.append(TURN)
        elif self.table[WASTE] and self.redeals_left() != 0:
            moves.append(REDEAL)
        return moves

    def free_cards(self) -> list[str]:
        return [card for name in (WASTE, *map(column, COLUMNS)) for card in self.table[name][-1:]]

    def movable(self) -> Iterator[str]:
        yield from self.table[WASTE][-1:]
        for number in COLUMNS:
            cards = self.table[column(number)]
            king_at_bottom = bool(cards) and cards[0][0] == "K" and not self.table[under(number)]
            yield from cards[1:] if king_at_bottom else cards
        if self.options.take_back:
            for suit in SUITS:
                yield from self.table[foundation(suit)][-1:]

    def fits(self, card: str, number: int) -> bool:
        return card in _fitting_on(*self.table[column(number)][-1:])

    def pile_of(self, card: str) -> str:
        """The face-up pile that holds the card; for any other card, the stock."""
        face_up = (WASTE, *map(column, COLUMNS), *map(foundation, SUITS))
        return next((name for name in face_up if card in self.table[name]), STOCK)

    def redeals_left(self) -> int | None:
        return None if self.passes is None else self.passes - 1 - self.redeals

    def face_down(self) -> int:
        return sum(len(self.table[under(number)]) for number in COLUMNS)

    def is_as_good_as_won(self) -> bool:
        """Sending home whatever fits, and otherwise turning the stock, is sure to win."""
        if self.face_down():
            return False
        if HIDDEN in self.table.known(STOCK, 0):
            # Each card comes to the top again and again, whatever their order.
            round_the_stock = len(self.table[STOCK]) + len(self.table[WASTE]) + 1
            return self.options.draw == 1 and self.passes is None and self.moves_left > round_the_stock
        return comes_out(self.table, COLUMNS, self.options.draw, self.redeals_left(), self.moves_left)

    def follow_order(self, value: int, moves: Sequence[str]) -> str | None:
        if not self.is_as_good_as_won():
            return None
        return lowest_homeward(moves) or (TURN if TURN in moves else REDEAL)

    def safe_move(self, moves: Sequence[str]) -> str | None:
        if self.at_home() < self.most_at_home:
            # A card was taken back on purpose.
            return None
        # A card that leaves the waste changes which ones come up in threes.
        wanted = self.table[WASTE][-1:] if self.options.draw > 1 else ()
        return super().safe_move([move for move in moves if move[:2] not in wanted])

    def why_not(self, attempt: str) -> Msg:
        card, *rest = attempt.split()
        if {TURN, REDEAL} & {card, *rest}:
            return self.why_not_the_stock()
        if card not in PACK_52 or self.pile_of(card) == STOCK:
            return msg("why.pick-a-card")
        source = self.pile_of(card)
        if source == WASTE and card != self.table[WASTE][-1]:
            return msg("why.waste-top")
        if source == foundation(card[1]) and card not in self.movable():
            return msg("why.stays-home")
        if rest and rest[-1] != card and rest[-1] in self.table[WASTE]:
            return msg("why.not-on-waste")
        for number in COLUMNS:
            if rest and rest[-1] in (str(number), *self.table[column(number)]) and rest != [card]:
                return self.why_not_on(card, number)
        if rest:
            return self.why_not_home(card, rest[-1]) if card in self.free_cards() else msg("why.not-free")
        return msg(
            "picked" if any(move.startswith(card) for move in self.moves()) else "why.nowhere", card=card
        )

    def why_not_the_stock(self) -> Msg:
        if self.table[STOCK]:
            return msg("why.stock-not-empty")
        if not self.table[WASTE]:
            return msg("why.stock-used-up")
        return msg("why.no-redeal" if self.redeals_left() == 0 else "why.redeal-first")

    def why_not_on(self, card: str, number: int) -> Msg:
        cards = self.table[column(number)]
        if not cards:
            return msg("why.king-stays" if card[0] == "K" else "why.kings-only")
        if self.fits(card, number):
            return msg("why.free-card", card=cards[-1])
        return why_not_built(cards[-1], card)
