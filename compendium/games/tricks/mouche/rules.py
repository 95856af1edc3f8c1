"""Mouche: each trick takes a fifth of the pot, and five cards of one suit take it all."""

from typing import Literal

from compendium.engine import Moment, Next, Stage, hand, name_of_move
from compendium.games.packs import PACK_52, pips
from compendium.games.tricks.deal import STOCK, Trick
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, msg

ANTE = 5
_PENALTY_TIMES = {"single": 1, "double": 2, "triple": 3}


WALKED_OVER = Moment("walked over")
SHOWED_MOUCHE = Moment("showed mouche")


class MoucheOptions(TrickOptions, kw_only=True):
    mouche: Literal["single", "double", "triple"]


class Mouche(TrickGame):
    options: MoucheOptions
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    void_remark = "void.stakes"

    def prepare(self) -> None:
        super().prepare()
        self.pack = tuple(card for card in PACK_52 if card[0] in FRENCH[: 5 + self.players])
        self.pot = self.share = 0
        self.payers: list[int] = []
        """Who paid the mouche into this pot."""

    @property
    def penalty(self) -> int:
        return ANTE * self.players * _PENALTY_TIMES[self.options.mouche]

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
        seat = self.turn
        moves = ["keep", "exchange", "fold"] if self.table[STOCK] else ["keep", "fold"]

        def why(move: str) -> Msg | None:
            return msg("why.no-stock") if move == "exchange" else None

        move = yield from self.choose(seat, moves, msg("ask.stay", n=self.penalty), why)
        if move == "exchange":
            return self.begin_exchange(seat, 1, 5)
        self.say(seat, name_of_move(move))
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
        yield WALKED_OVER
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
        yield SHOWED_MOUCHE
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
        title = msg("title.pays", who=self.payers, n=len(self.payers)) if self.payers else msg("title.nobody")
        yield from self.book(title)
        return self.next_deal
