"""Good Riddance: four rows grow outwards from one rank, and the first to lay every card is paid."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, NOBODY, Ask, Beat, Next, Shuffle, Stage, hand, read_position
from compendium.engine.script import dealt
from compendium.games.display.seating import along_the_top, closed_hand, near_hand, rivals
from compendium.games.display.sheets import name_cell, score_sheet, summed
from compendium.games.display.stills import step
from compendium.games.packs import ACE_LOW, PACK_52, SUIT_ORDER, SUITS, by_suit, pips, rest_of
from compendium.games.unparted import UnpartedGame
from compendium.layout import (
    Box,
    Cell,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

ROWS, STOCK, PASS = "rows", "stock", "pass"
_HALF_LAID = "7C 8C 9C 5H 6H 7H 8H 9H TH 7S 8S 6S 9S TS JS"
_GRID = [row.columns(13) for row in Box(88, 116, 728, 312).rows(4)]


class Position(Struct, forbid_unknown_fields=True):
    """The hands, and the cards laid, the very first one first. The last seat holds the rest."""

    hands: list[list[str]]
    laid: list[str] = []


def _place(code: str) -> Box:
    return _GRID[SUIT_ORDER.index(code[1])][ACE_LOW.index(code[0])]


def _laid(codes: Sequence[str]) -> list[Part]:
    return [Pile(code, [code], _place(code), 51) for code in codes]


class GoodRiddance(UnpartedGame):
    announces = True
    void_remark = "void.deal"
    pictures = Pictures(
        table=Script(
            4,
            "9H, TH, 9S, 8H, JH, 9C, 8S, 8C, TS, 9D, 7H, 7S",
            packs=[dealt("9H JH TS QH", "TH 9C 9D 2C", "9S 8S 7H 3C", "8H 8C 7S 4C")],
        ),
        tile=Shot(_laid(_HALF_LAID.split()), Box(296, 110, 402, 244)),
        steps=[
            step(msg("step.spine"), "9C 9H 9S 9D"),
            step(msg("step.rows"), "8H 9H TH JH"),
            step(msg("step.pay"), "?? ?? ??"),
        ],
    )

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(ROWS, EVERYONE)
        self.deals = self.players if self.options["deals"] == "one-each" else int(self.options["deals"])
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
            return msg(
                "why.must-lay" if move == PASS else "why.no-place" if move in held else "why.not-your-card"
            )

        prompt = msg("ask.lay" if self.table[ROWS] else "ask.first")
        move = yield Ask(seat, fits or [PASS], prompt, why, private=bool(fits), forced=not fits)
        if move == PASS:
            self.tell("passes", seat)
        else:
            self.table.move(move, hand(seat), ROWS)
            self.tell("lays", seat, card=move)
        self.turn = self.left_of(seat) if held else seat
        return self.lay if held else self.settle

    def settle(self) -> Stage:
        owed, rows = [], []
        for seat in range(self.players):
            self.table.show(hand(seat))
            held = by_suit(self.table[hand(seat)], ACE_LOW)
            owed.append(
                len(held)
                if self.options["card-points"] == "one"
                else pips(held) - 10 * sum(c[0] == "A" for c in held)
            )
        for seat, gains in enumerate(self.gains):
            gains.append(sum(owed) if seat == self.turn else -owed[seat])
            cards = Cell(cards=by_suit(self.table[hand(seat)], ACE_LOW))
            rows.append(
                Row(
                    [name_cell(seat), cards, Cell(gains[-1], style="bold")], lit=seat == self.turn, height=1.4
                )
            )
        self.tell("is-rid", self.turn, n=sum(owed))
        yield Beat(700, Sheet(msg("is-rid", who=self.turn, n=sum(owed)), rows, (1.4, 3.6, 0.6), "llr"))
        return self.finish() if self.deal == self.deals else self.start

    def whole_rounds(self) -> int:
        return self.deal - 1

    def scores(self) -> list[int]:
        return [sum(gains) for gains in self.gains]

    def layout(self, sight: Sight) -> Layout:
        laid = self.table[ROWS]
        parts = [
            part
            for seat, place in along_the_top(rivals(self, sight), 200, 96).items()
            for part in closed_hand(self, seat, place, seat == sight.to_move)
        ]
        parts += [
            Pile(code, [], _place(code), 51, outline=msg("rank", rank=code[0]))
            for code in sorted(self.open_places())
            if laid
        ]
        parts += [
            Label("", (50, row[0].cy), sign=suit, size=30, style="felt")
            for suit, row in zip(SUIT_ORDER, _GRID, strict=True)
        ]
        parts += _laid(laid) + near_hand(
            sight, by_suit(self.table[hand(sight.near)], ACE_LOW), Box(22, 458, 860, 180), 122, choosing=True
        )
        notes = [
            SeatNote(msg("cards", n=len(self.table[hand(seat)])), score, msg("unit.tokens", n=score))
            for seat, score in enumerate(self.scores())
        ]
        return Layout(
            parts,
            msg("status", n=self.deal, of=self.deals),
            notes,
            reminder=msg("spine", rank=laid[0][0]) if laid else None,
        )

    def account(self) -> Sheet:
        return score_sheet(msg("account"), [summed(gains) for gains in self.gains], self.scores())
