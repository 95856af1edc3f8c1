"""Liar's Poker: one hand goes round face down, and every claim must be higher than the last."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from compendium.engine import HIDDEN, NOBODY, Ask, Beat, Shuffle, Stage, Step, hand
from compendium.games.cards.poker_hands import in_order, rank_groups
from compendium.games.display.seating import along_the_top, card_at, new_badges
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import fan, step
from compendium.games.packs import PACK_52, RANKS
from compendium.games.unparted import UnpartedGame
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Chips,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

STOCK, ASIDE, PUT_DOWN, OFFERED = "stock", "aside", "put down", "offered"
DONE, ACCEPT, LIAR = "done", "accept", "liar"
_LOWEST = {"high-card": "6", "pair": "2", "two-pairs": "3", "three": "2", "full-house": "2", "four": "2"}
CLAIMS = [(kind, rank) for kind, lowest in _LOWEST.items() for rank in RANKS[RANKS.index(lowest) :]]
_SHAPES = {
    (1, 1): "high-card",
    (2, 1): "pair",
    (2, 2): "two-pairs",
    (3, 1): "three",
    (3, 2): "full-house",
    (4, 1): "four",
}


def value(cards: Sequence[str]) -> int:
    """The hand's place among the claims. There are no straights or flushes."""
    groups = rank_groups(cards)
    return CLAIMS.index((_SHAPES[groups[0][0], groups[1][0]], RANKS[groups[0][1]]))


def claim_name(claim: int) -> Msg:
    return msg(f"claim.{CLAIMS[claim][0]}", a=CLAIMS[claim][1])


def _ladder(claim: int, live: bool = False, picked: Sequence[str] = ()) -> Sheet:
    def rung(kind: str) -> Row:
        here = claim >= 0 and CLAIMS[claim][0] == kind
        marker = Cell(disc=msg("rank", rank=CLAIMS[claim][1])) if here else ""
        return Row(
            [
                Cell(
                    msg(f"class.{kind}"),
                    spot=kind if live else None,
                    lit=kind in picked,
                    style="bold" if kind in picked else "plain",
                ),
                marker,
            ],
            lit=here and not live,
        )

    return Sheet(None, [rung(kind) for kind in reversed(_LOWEST)], (3.4, 1), "lr")


class LiarsPoker(UnpartedGame):
    rounds_skip_seats = True
    pictures = Pictures(
        table=Script(4, "done, claim pair 9, accept, KS, done", packs=[["9S", "9H", "4D", "4C", "KS", "JD"]]),
        tile=Shot(
            [fan("?? ?? ?? ?? ??", Box(6, 70, 250, 170), 110), Paper(_ladder(34), Box(258, 12, 178, 248))],
            TILE,
        ),
        steps=[
            step(claim_name(18), "JS JH 8D 5C 2S"),
            step(msg("step.blind"), "?? ?? ?? ?? ??"),
            Shot([Paper(_ladder(28), Box(24, 20, 252, 260))], STEP),
        ],
    )

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        for name in (STOCK, ASIDE, PUT_DOWN, OFFERED):
            self.table.add_pile(name, NOBODY)
        self.lives, self.middle = [int(self.options["tokens"])] * self.players, 0
        self.turn = self.claimer = self.showdowns = 0
        self.claim = -1
        self.claims: list[int] = []
        """All that have been made for this hand."""
        self.exchanges: list[int] = []
        """How many cards were exchanged before each of them."""
        self.answers: list[Counter[str]] = [Counter() for _ in range(self.players)]
        """How often each seat has accepted, and called."""
        self.out_at: dict[int, int] = {}

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(PACK_52)))
        return self.new_hand

    def draw(self, count: int) -> Step[None]:
        for _ in range(count):
            if not self.table[STOCK]:
                self.table.put_pack(STOCK, (yield Shuffle(self.table.gather(ASIDE))))
            self.table.draw(STOCK, hand(self.turn))

    def new_hand(self) -> Stage:
        self.claim, self.claims, self.exchanges = -1, [], []
        self.table.forget(self.table)
        yield from self.draw(5)
        self.tell("new-hand", self.turn)
        return self.exchange

    def exchange(self) -> Stage:
        held, down = self.table[hand(self.turn)], len(self.table[PUT_DOWN])
        moves = [*(in_order(held) if down < 4 else []), DONE]
        move = yield Ask(
            self.turn,
            moves,
            msg("ask.exchange"),
            lambda m: msg("why.four") if m in held else None,
            private=True,
        )
        if move != DONE:
            self.table.move(move, hand(self.turn), PUT_DOWN)
            return self.exchange
        yield from self.draw(down)
        self.table.mark_new(hand(self.turn), down)
        self.table.lift(PUT_DOWN, ASIDE)
        self.exchanges.append(down)
        self.tell("exchanges" if down else "keeps", self.turn, n=down)
        return self.make_claim

    def make_claim(self) -> Stage:
        moves = {"claim {} {}".format(*CLAIMS[place]): place for place in range(self.claim + 1, len(CLAIMS))}
        why = msg("why.higher", what=claim_name(self.claim)) if self.claim >= 0 else msg("why.class-first")
        self.claim = moves[(yield Ask(self.turn, [*moves], msg("ask.claim"), lambda _: why, private=True))]
        self.claims.append(self.claim)
        self.table.lift(hand(self.turn), OFFERED)
        self.tell("claims", self.turn, what=claim_name(self.claim))
        self.claimer, self.turn = self.turn, self.next_in(self.left_of(self.turn))
        return self.judge

    def next_in(self, first: int) -> int:
        return next(seat for seat in self.round_from(first) if self.lives[seat])

    def judge(self) -> Stage:
        moves = [ACCEPT, LIAR] if self.claim < len(CLAIMS) - 1 else [LIAR]
        if (
            yield Ask(
                self.turn, moves, msg("ask.judge"), lambda m: msg("why.four-aces") if m == ACCEPT else None
            )
        ) == LIAR:
            return self.showdown
        self.answers[self.turn][ACCEPT] += 1
        self.table.lift(OFFERED, hand(self.turn))
        self.table.forget(self.table, by=[self.turn])
        self.tell("accepts", self.turn)
        return self.exchange

    def showdown(self) -> Stage:
        self.answers[self.turn][LIAR] += 1
        self.table.show(OFFERED)
        cards = in_order(self.table[OFFERED])
        true = value(cards) >= self.claim
        loser = self.turn if true else self.claimer
        self.tell("calls", self.turn, cards=cards)
        yield Beat(1200)
        self.lives[loser], self.middle, self.showdowns = (
            self.lives[loser] - 1,
            self.middle + 1,
            self.showdowns + 1,
        )
        self.tell("true" if true else "a-lie", loser, what=claim_name(value(cards)))
        if not self.lives[loser]:
            self.out_at[loser] = self.showdowns
        yield Beat(2000)
        if len(self.out_at) == self.players - 1:
            self.lives[self.next_in(0)], self.middle = self.lives[self.next_in(0)] + self.middle, 0
            return self.finish()
        self.table.lift(OFFERED, ASIDE)
        self.turn = self.next_in(self.turn)
        return self.new_hand

    def scores(self) -> list[int]:
        return self.lives

    def merits(self) -> list[tuple[int, int]]:
        return [(lives, self.out_at.get(seat, 0)) for seat, lives in enumerate(self.lives)]

    def whole_rounds(self) -> int:
        return self.showdowns

    def tokens(self) -> int:
        return sum(self.lives) + self.middle

    def layout(self, sight: Sight) -> Layout:
        claiming = [move for move in sight.moves if move.startswith("claim")]
        parts: list[Part] = [
            Paper(_ladder(self.claim, bool(claiming), sight.picked), Box(664, 146, 222, 276))
        ]
        places = along_the_top(range(self.players), 200, 110)
        parts += [part for seat, place in places.items() for part in self._seat(seat, place)]
        parts += [
            Chips("middle", self.middle, (70, 400), 44),
            Pile(STOCK, self.table[STOCK], card_at((70, 220), 80), 80),
        ]
        parts += self._hand(sight, max(290, min(500, places[self.turn].cx)))
        if self.claim >= 0:
            parts.append(
                Label(
                    claim_name(self.claim),
                    (390, 166),
                    msg("says", who=self.claimer),
                    "bubble",
                    self.claimer,
                    size=24,
                    width=440,
                )
            )
        if claiming:
            ranks = Row([Cell(msg("rank", rank=rank), style="bold", spot=f"rank {rank}") for rank in RANKS])
            parts.append(Paper(Sheet(None, [ranks], [1] * 13, "c"), Box(126, 352, 530, 70)))
        gestures = [Gesture(move, [move.split()[1], f"rank {move.split()[2]}"]) for move in claiming]
        notes = score_notes(self.lives, "unit.tokens")
        put_down = self.table[PUT_DOWN] if DONE in sight.moves else ()
        return Layout(
            parts,
            msg("status", n=self.showdowns + (not self.result)),
            notes,
            gestures,
            preselected=DONE if put_down else None,
            retractable=put_down,
            reminder=claim_name(self.claim) if self.claim >= 0 else None,
            source=(70, 220),
        )

    def _seat(self, seat: int, place: Box) -> list[Part]:
        at, lit = (place.cx, place.bottom - 18), seat == self.turn
        name = Label(msg("name", who=seat), at, seat=seat, size=16, width=place.w, lit=lit)
        return [Chips(f"lives {seat}", self.lives[seat], (place.cx, place.y + 62), 42, seat, False), name]

    def _hand(self, sight: Sight, x: float) -> list[Part]:
        """The one hand: at the near edge while the viewer holds it, and else on its way round."""
        held, offered = self.table[hand(self.turn)], self.table[OFFERED]
        down = Pile(PUT_DOWN, self.table[PUT_DOWN], Box(150, 220, 300, 110), 72, "row", face_down=True)
        if held and sight.viewer == self.turn:
            mine = Pile("hand", in_order(held), Box(150, 446, 604, 190), 132, "fan", live=True, hand=True)
            mine = replace(mine, badges=new_badges(self, self.turn))
            return [
                replace(down, face_down=False, live=True),
                mine,
                *([Label(claim_name(value(held)), (452, 634), size=18)] if len(held) == 5 else []),
            ]
        open_ = bool(offered) and HIDDEN not in self.table.known(OFFERED, None)
        return [
            down,
            Pile(
                "hand",
                in_order(held or offered),
                Box.around((x + 60, 520), 460, 190),
                132,
                "fan",
                face_down=not open_,
            ),
        ]

    def label(self, move: str) -> Msg:
        count = len(self.table[PUT_DOWN])
        return (
            (msg("move.draw", n=count) if count else msg("move.keep"))
            if move == DONE
            else super().label(move)
        )

    def account(self) -> Sheet:
        stories = [
            msg("out-at", n=self.out_at[seat]) if seat in self.out_at else msg("lasts")
            for seat in range(self.players)
        ]
        return score_sheet(None, stories, self.scores())
