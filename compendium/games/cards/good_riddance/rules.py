"""Good Riddance: four rows grow outwards from one rank, and the first to lay every card is paid."""

from itertools import chain
from typing import Any, Literal

from msgspec import Struct

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    hand,
    read_position,
)
from compendium.games.packs import ACE_LOW, PACK_52, SUITS, by_suit, pips, rest_of
from compendium.message import Msg, msg

ROWS, STOCK, PASS = "rows", "stock", "pass"
SETTLED = Moment("settled")


class Position(Struct, forbid_unknown_fields=True):
    """The hands, and the cards laid, the very first one first. The last seat holds the rest."""

    hands: list[list[str]]
    laid: list[str] = []


class GoodRiddanceOptions(Options):
    deals: int | Literal["one-each"]
    card_points: Literal["one", "pips"]


class GoodRiddance(Game):
    options: GoodRiddanceOptions
    announces = True
    void_remark = "void.deal"

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(ROWS, EVERYONE)
        self.deals = self.players if self.options.deals == "one-each" else self.options.deals
        self.gains: list[list[int]] = [[] for _ in range(self.players)]
        self.deal = self.turn = 0

    def start(self) -> Stage:
        self.turn = self.deal % self.players
        self.deal += 1
        self.table.gather()
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.turn)], len(PACK_52))
        return self.lay

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        if len(given.hands) != self.players or not all(given.hands):
            raise ValueError("the position has a hand for each seat")
        given.hands[-1] += rest_of(PACK_52, chain(*given.hands, given.laid))
        self.table.put(ROWS, given.laid)
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        self.deal = 1
        return self.lay

    def open_places(self) -> set[str]:
        laid = self.table[ROWS]
        beside = {
            ACE_LOW[at] + c[1]
            for c in laid
            for at in (ACE_LOW.index(c[0]) - 1, ACE_LOW.index(c[0]) + 1)
            if 0 <= at < 13
        }
        return ({laid[0][0] + suit for suit in SUITS} | beside) - set(laid) if laid else set(PACK_52)

    def lay(self) -> Stage:
        seat, held = self.turn, self.table[hand(self.turn)]
        fits = by_suit(self.open_places().intersection(held), ACE_LOW)

        def why(move: str) -> Msg:
            if move == PASS:
                return msg("why.must-lay")
            return msg("why.no-place" if move in held else "why.not-your-card")

        prompt = msg("ask.lay" if self.table[ROWS] else "ask.first")
        move = yield Ask(seat, fits or [PASS], prompt, why, private=bool(fits), forced=not fits)
        if move == PASS:
            self.tell("passes", seat)
        else:
            self.table.move(move, hand(seat), ROWS)
            self.tell("lays", seat, card=move)
        self.turn = self.left_of(seat) if held else seat
        return self.lay if held else self.settle

    def debt(self, seat: int) -> int:
        held = self.table[hand(seat)]
        if self.options.card_points == "one":
            return len(held)
        return sum(1 if card[0] == "A" else pips([card]) for card in held)

    def settle(self) -> Stage:
        owed = [self.debt(seat) for seat in range(self.players)]
        for seat, gains in enumerate(self.gains):
            self.table.show(hand(seat))
            gains.append(sum(owed) if seat == self.turn else -owed[seat])
        self.tell("is-rid", self.turn, n=sum(owed))
        yield SETTLED
        return self.finish() if self.deal == self.deals else self.start

    def whole_rounds(self) -> int:
        return self.deal - 1

    def scores(self) -> list[int]:
        return [sum(gains) for gains in self.gains]
