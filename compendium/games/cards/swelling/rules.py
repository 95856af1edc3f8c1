"""Swelling: follow suit or draw until you can, and be the first with no cards."""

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
from compendium.games.packs import ACE_LOW, PACK_52, by_suit, rest_of
from compendium.message import Msg, msg

STOCK, TRICK, GONE, SWELL = "stock", "trick", "gone", "swell"
LAST_TRICK = 40
DRAWN = Moment("drawn")
STOCK_RAN_OUT = Moment("stock ran out")
TRICK_WON = Moment("trick won")


class Position(Struct, forbid_unknown_fields=True):
    """The hands, and the stock from its top. All other cards are gone."""

    hands: list[list[str]]
    stock: list[str] = []


class SwellingOptions(Options):
    trick_winner: Literal["highest", "leader"]
    packs: int | Literal["auto"]


class Swelling(Game):
    options: SwellingOptions
    lowest_wins = announces = True

    def prepare(self) -> None:
        two_packs = self.players > 5 or (self.options.packs == 2 and self.players > 2)
        self.pack = PACK_52 * 2 if two_packs else PACK_52
        self.table.add_hands(self.players)
        for name, audience in ((STOCK, NOBODY), (TRICK, EVERYONE), (GONE, EVERYONE)):
            self.table.add_pile(name, audience)
        self.leader = self.turn = self.tricks = 0
        self.lacks = [""] * self.players
        """The suit that each seat last had to draw for."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(
            STOCK, [hand(seat) for seat in range(self.players)], (13 - self.players) * self.players
        )
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        gone = rest_of(self.pack, chain(*given.hands, given.stock))
        if len(given.hands) != self.players or not all(given.hands):
            raise ValueError("the position is some cards for each seat, and a stock")
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        self.table.put_pack(STOCK, given.stock)
        self.table.put(GONE, gone)
        return self.play

    def play(self) -> Stage:
        seat, trick, held = self.turn, self.table[TRICK], self.table[hand(self.turn)]
        fitting = by_suit({code for code in held if not trick or code[1] == trick[0][1]}, ACE_LOW)
        prompt = msg("ask.follow", suit=trick[0][1]) if trick else msg("ask.lead")

        def why(move: str) -> Msg:
            return msg("why.follow", suit=trick[0][1]) if trick and move in held else msg("why.not-your-card")

        move = yield Ask(seat, fitting or [SWELL], prompt, why, private=bool(fitting), forced=not fitting)
        if move == SWELL:
            return self.swell
        self.table.move(move, hand(seat), TRICK)
        self.tell("plays", seat, card=move)
        return self.pass_on if held else self.finish(seat)

    def swell(self) -> Stage:
        seat, led, kept = self.turn, self.table[TRICK][0][1], 0
        self.lacks[seat] = led
        while self.table[STOCK] and self.table[STOCK][-1][1] != led:
            kept += len(self.table.draw(STOCK, hand(seat)))
            yield DRAWN
        if self.table[STOCK]:
            self.tell("swells", seat, n=kept, card=self.table.draw(STOCK, TRICK)[0])
            return self.pass_on
        self.tell("picks-up", seat, n=kept + len(self.table[TRICK]))
        yield STOCK_RAN_OUT
        self.table.lift(TRICK, hand(seat))
        return self.next_trick(seat)

    def pass_on(self) -> Stage:
        trick = self.table[TRICK]
        if len(trick) < self.players:
            self.turn = self.left_of(self.turn)
            return self.play
        taker = self.leader
        if self.options.trick_winner == "highest":
            highest = max(range(len(trick)), key=lambda place: ACE_LOW.index(trick[place][0]))
            taker = self.round_from(self.leader)[highest]
        self.tell("takes", taker)
        yield TRICK_WON
        self.table.lift(TRICK, GONE)
        return self.next_trick(taker)

    def next_trick(self, leader: int) -> Next:
        self.leader = self.turn = leader
        self.tricks += 1
        return self.finish() if self.tricks == LAST_TRICK else self.play

    def whole_rounds(self) -> int:
        return self.tricks

    def scores(self) -> list[int]:
        return [len(self.table[hand(seat)]) for seat in range(self.players)]
