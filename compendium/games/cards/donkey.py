"""Donkey: take a card and lay all that fit, with every hand face up. For the youngest."""

from collections.abc import Sequence

from compendium.engine import EVERYONE, NOBODY, Ask, Beat, Next, Shuffle, Stage, hand
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import fan, step
from compendium.games.packs import ACE_LOW, PACK_52, SUIT_ORDER, SUITS, by_suit
from compendium.games.unparted import UnpartedGame, named_figure
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Box,
    Figure,
    Label,
    Layout,
    Order,
    Part,
    Pictures,
    Pile,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

STOCK, TURN = "stock", "turn"


def _ears(box: Box) -> Figure:
    return named_figure("donkey", box, key="donkey", duration=300)


class Donkey(UnpartedGame):
    lowest_wins = True
    pictures = Pictures(
        table=Script(3, ", ".join([TURN] * 25), seed=4),
        tile=Shot([_ears(Box(16, 16, 200, 240)), fan("AH 2H 3H", Box(216, 56, 220, 170), 116)], TILE),
        steps=[
            step(msg("step.draw"), "??"),
            step(msg("step.rise"), "AH 2H 3H 4H"),
            Shot([_ears(Box(40, 18, 220, 264))], STEP),
        ],
    )

    def prepare(self) -> None:
        self.table.add_pile(STOCK, NOBODY)
        for name in (*map(hand, range(self.players)), *SUITS):
            self.table.add_pile(name, EVERYONE)
        self.turn = self.turns = self.laps = 0
        self.out: dict[int, int] = {}
        """The turn at whose end each seat was out."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        if self.options["deal"] == "all-first":
            self.table.deal(STOCK, [hand(seat) for seat in range(self.players)], len(PACK_52))
        return self.take_turn

    def take_turn(self) -> Stage:
        seat, held = self.turn, hand(self.turn)
        yield Ask(seat, [TURN], msg("ask.draw" if self.table[STOCK] else "ask.lay"))
        if self.table[STOCK]:
            self.tell("draws", seat, card=self.table.draw(STOCK, held)[0])
        laid = []
        while fitting := [c for c in self.table[held] if ACE_LOW.index(c[0]) == len(self.table[c[1]])]:
            yield Beat(200)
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
        if len(self.out) >= (1 if self.options["ending"] == "first-out" else self.players - 1):
            return self.finish()
        following = next(seat for seat in self.round_from(self.left_of(self.turn)) if seat not in self.out)
        self.laps += following < self.turn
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

    def label(self, move: str) -> Msg:
        return msg("move.draw" if self.table[STOCK] else "move.lay")

    def layout(self, sight: Sight) -> Layout:
        stock, *piles = Box(60, 26, 784, 180).columns(5)
        parts: list[Part] = [Pile(STOCK, self.table[STOCK], stock.moved(-24, 0), 120, outline="")]
        parts += [
            Pile(suit, self.table[suit], box, 120, outline=msg("card", card=f"A{suit}"))
            for suit, box in zip(SUIT_ORDER, piles, strict=True)
        ]
        across, most = 1 + (self.players > 3), max(self.scores())
        places = [
            box
            for row in Box(20, 226, 864, 420).rows(-(-self.players // across), 6)
            for box in row.columns(across, 12)
        ]
        for seat, place in zip(range(self.players), places, strict=False):
            cards, width = (
                Box(place.x + 150, place.y, place.w - 150, place.h),
                min(110, (place.h - 10) * CARD_ASPECT),
            )
            parts += [
                Pile(hand(seat), by_suit(self.table[hand(seat)], ACE_LOW), cards, max(70, width), "row"),
                Label(
                    msg("name", who=seat),
                    (place.x + 72, place.cy + 32),
                    seat=seat,
                    width=144,
                    lit=seat == sight.to_move,
                ),
            ]
            if most and self.scores().index(most) == seat and self.scores().count(most) == 1:
                parts.append(_ears(Box.around((place.x + 72, place.cy - 22), 64, 77)))
        notes = score_notes(self.scores(), "unit.cards")
        return Layout(parts, msg("status", n=len(self.table[STOCK])), notes, order=Order(msg("by-itself")))

    def account(self) -> Sheet:
        stories = [
            msg("went-out", n=self.out[seat]) if seat in self.out else msg("still-holds", n=n)
            for seat, n in enumerate(self.scores())
        ]
        return score_sheet(None, stories, self.scores())
