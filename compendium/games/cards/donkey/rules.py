"""Donkey: take a card and lay all that fit, with every hand face up. For the youngest."""

from collections.abc import Sequence
from typing import Literal

from compendium.engine import EVERYONE, NOBODY, Ask, Game, Moment, Next, Options, Shuffle, Stage, hand
from compendium.games.packs import ACE_LOW, PACK_52, SUITS
from compendium.message import msg

STOCK, TURN = "stock", "turn"
CARD_FITS = Moment("card fits")


class DonkeyOptions(Options):
    deal: Literal["by-rounds", "all-first"]
    ending: Literal["first-out", "last-in"]


class Donkey(Game):
    options: DonkeyOptions
    lowest_wins = True

    def prepare(self) -> None:
        self.table.add_pile(STOCK, NOBODY)
        for name in (*map(hand, range(self.players)), *SUITS):
            self.table.add_pile(name, EVERYONE)
        self.turn = self.turns = self.laps = 0
        self.out: dict[int, int] = {}
        """The turn at whose end each seat was out."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        if self.options.deal == "all-first":
            self.table.deal(STOCK, [hand(seat) for seat in range(self.players)], len(PACK_52))
        return self.take_turn

    def take_turn(self) -> Stage:
        seat, held = self.turn, hand(self.turn)
        yield Ask(seat, [TURN], msg("ask.draw" if self.table[STOCK] else "ask.lay"))
        if self.table[STOCK]:
            self.tell("draws", seat, card=self.table.draw(STOCK, held)[0])
        laid = []
        while fitting := [c for c in self.table[held] if ACE_LOW.index(c[0]) == len(self.table[c[1]])]:
            yield CARD_FITS
            self.table.move(fitting[0], held, fitting[0][1])
            laid.append(fitting[0])
        if laid or not self.table[STOCK]:
            self.tell("lays" if laid else "cannot-lay", seat, n=len(laid))
        self.turns += 1
        return self.count_out

    def count_out(self) -> Next:
        for seat in range(self.players):
            if not (self.table[STOCK] or self.table[hand(seat)] or seat in self.out):
                self.out[seat] = self.turns
                self.tell("is-out", seat)
        if len(self.out) >= (1 if self.options.ending == "first-out" else self.players - 1):
            return self.finish()
        following = next(seat for seat in self.round_from(self.left_of(self.turn)) if seat not in self.out)
        if following < self.turn:
            self.laps += 1
        self.turn = following
        return self.take_turn

    def whole_rounds(self) -> int:
        return self.laps

    def scores(self) -> list[int]:
        return [len(self.table[hand(seat)]) for seat in range(self.players)]

    def merits(self) -> list[tuple[int, int]]:
        return [(-cards, -self.out.get(seat, 0)) for seat, cards in enumerate(self.scores())]

    def follow_order(self, value: int, moves: Sequence[str]) -> str:
        return TURN
