"""Mouche: each trick takes a fifth of the pot, and five cards of one suit take it all."""

from dataclasses import replace

from compendium.engine import Beat, Next, Stage, hand
from compendium.games.display.stills import fan, step
from compendium.games.packs import PACK_52, pips
from compendium.games.tricks.deal import STOCK, Trick
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Chips, Label, Layout, Part, Pictures, Script, Sheet, Shot, Sight
from compendium.message import Msg, Text, msg

ANTE = 5
_PENALTY_TIMES = {"single": 1, "double": 2, "triple": 3}


def _heaps(box: Box, heaps: int, each: int) -> list[Part]:
    """What is left of the pot's five heaps, none drawn taller than one stack."""
    return [
        Chips(
            f"heap {index}",
            min(10, each) * (index < heaps),
            (place.cx, place.bottom),
            place.w - 4,
            counted=False,
        )
        for index, place in enumerate(box.columns(5))
    ]


class Mouche(TrickGame):
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    void_remark = "void.stakes"
    pictures = Pictures(
        table=Script(
            4,
            "exchange, 6D, 7H, JD, done, exchange, 9H, TC, done, exchange, TH, AH, JC, done, exchange, "
            "8H, AC, done, KH, QH, JH, QS, KD, 8D, QD, AD",
            seed=4,
        ),
        tile=Shot(
            [fan("KC QC JC AC 9C", Box(12, 96, 300, 170), 112), named_figure("fly", Box(236, 14, 200, 200))],
            TILE,
        ),
        steps=[
            step(msg("step.pot"), "", *_heaps(Box(14, 120, 272, 110), 5, 6)),
            step(msg("step.mouche"), "KC QC AC 9C 7C"),
            step(msg("step.pays"), "", named_figure("fly", Box(60, 96, 180, 180))),
        ],
    )

    def prepare(self) -> None:
        super().prepare()
        self.pack = tuple(card for card in PACK_52 if card[0] in FRENCH[: 5 + self.players])
        self.pot = self.share = 0
        self.payers: list[int] = []
        """Who paid the mouche into this pot."""

    @property
    def penalty(self) -> int:
        return ANTE * self.players * _PENALTY_TIMES[self.options["mouche"]]

    def tokens(self) -> int:
        return sum(self.totals) + self.pot

    def void_round(self) -> None:
        self.pot -= ANTE * self.players
        super().void_round()

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.totals = [total - ANTE for total in self.totals]
        self.pot += ANTE * self.players
        self.share = self.pot // 5
        self.turn_up()
        return self.speak

    def speak(self) -> Stage:
        seat, moves = self.turn, ["keep", *["exchange"] * bool(self.table[STOCK]), "fold"]

        def why(move: str) -> Msg | None:
            return msg("why.no-stock") if move == "exchange" else None

        move = yield from self.choose(seat, moves, msg("ask.stay", n=self.penalty), why)
        if move == "exchange":
            return self.begin_exchange(seat, 1, 5)
        self.say(seat, self.label(move))
        if move == "fold":
            self.out.append(seat)
            self.table.put(STOCK, self.table.gather(hand(seat), STOCK))
        return self.after_exchange

    def after_exchange(self) -> Next:
        seat, self.exchange = self.turn, None
        self.turn = self.left_of(seat)
        if len(self.in_play(0)) == 1:
            return self.walk_over
        return self.look_for_mouche if seat == self.dealer else self.speak

    def walk_over(self) -> Stage:
        self.turn = self.in_play(0)[0]
        self._take(self.turn, self.pot, msg("for.alone"))
        yield Beat(700)
        return self.score_deal

    def look_for_mouche(self) -> Stage:
        flushes = [seat for seat in self.in_play(self.eldest) if len({c[1] for c in self.held(seat)}) == 1]
        if not flushes:
            return self.lead
        for seat in flushes:
            self.table.show(hand(seat))
            self.say(seat, msg("mouche"))
        self.turn = max(
            flushes, key=lambda seat: (self.held(seat)[0][1] == self.trump, pips(self.held(seat)))
        )
        yield Beat(1500)
        self._take(self.turn, self.pot, msg("for.mouche"))
        return self.score_deal

    def after_trick(self, trick: Trick) -> None:
        self._take(trick.winner, self.share, msg("for.tricks"))

    def _take(self, seat: int, tokens: int, reason: Msg) -> None:
        self.award(seat, tokens, reason)
        self.pot -= tokens

    def score_deal(self) -> Stage:
        self.payers = [seat for seat in self.in_play(0) if seat != self.turn and not self.taken(seat)]
        for seat in self.payers:
            self._take(seat, -self.penalty, msg("for.nothing"))
        sums = [line(msg("sum.pot"), msg("pot-of", n=5 * self.share, ante=ANTE, share=self.share))]
        if not self.tricks and len(self.in_play(0)) > 1:
            sums.append(line(msg("mouche"), cards=self.held(self.turn)))
        title = msg("title.pays", who=self.payers, n=len(self.payers)) if self.payers else msg("title.nobody")
        yield from self.book(title, sums)
        return self.next_deal

    def account(self) -> Sheet:
        return replace(
            super().account(), note=msg("left-in-pot", n=self.pot) if self.pot and self.result else None
        )

    def layout(self, sight: Sight) -> Layout:
        return MoucheTable(self, sight).layout()


class MoucheTable(TrickTable[Mouche]):
    unit = "unit.tokens"

    def detail(self) -> Text:
        return msg("penalty", n=self.game.penalty)

    def picture(self) -> list[Part]:
        game, box = self.game, Box.around(self.places.picture.centre, 210, 120)
        heaps = min(5, game.pot // game.share)
        caption = Label(
            msg("pot", n=game.pot), (box.cx, box.bottom - 22), msg("a-trick", n=game.share), "felt"
        )
        return [*_heaps(Box(box.x, box.y, box.w, 68), heaps, game.share), caption]

    def overlay(self) -> list[Part]:
        def perch(seat: int) -> Box:
            shelf = self.shelf_of(seat)
            return Box.around((shelf.x + min(168, shelf.w - 18), shelf.cy), 56, 56)

        return [
            named_figure("fly", perch(seat), duration=700, key=f"fly {n}")
            for n, seat in enumerate(self.game.payers)
        ]
