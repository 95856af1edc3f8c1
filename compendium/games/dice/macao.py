"""Macao: stay under 10 for longest, and take the pot."""

from collections.abc import Mapping, Sequence
from typing import Any

from compendium.engine import THROW, Ask, Beat, Next, Stage
from compendium.games.dice.family import STOP
from compendium.games.dice.legends import with_legend
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.pots import PotGame
from compendium.games.dice.purses import POT
from compendium.layout import Layout, Sight
from compendium.message import Msg, msg

NINE = 9


class Macao(PotGame):
    figure, pot_at = "lanterns", STAGE.at(0.5, 0.73)
    rounds_skip_seats = True
    legend = ((1, 2, 4), (3, 3, 3), (3, 4, 6))
    pictures = stills(legend, 2, tile_top=30, dice=[1, 2, 4, 3, 4, 6])

    def prepare(self) -> None:
        super().prepare()
        self.one_die, self.penalty = self.options["style"] == "one-die", int(self.options["penalty"])
        self.count = 1 if self.one_die else 3
        self.totals = [0] * self.players
        """Each seat's latest throw, or with one die its sum. A seat above nine is out."""
        self.went_out: list[int] = []
        """The seats that have left this deal, in order."""

    def still_in(self) -> list[int]:
        return [seat for seat in self.round_from(self.turn) if self.totals[seat] <= NINE]

    def begin(self) -> Next:
        self.totals, self.starter, self.went_out = [0] * self.players, self.turn, []
        if self.one_die:
            self.ante(self.penalty)
        return self.add_up if self.one_die else self.take_turn

    def take_turn(self) -> Stage:
        total = self.totals[self.turn] = sum((yield from self.throw(3, msg("ask.throw"))))
        self.show_total(1 if total < NINE else 2 if total == NINE else 3)
        if total > NINE:
            self.settle(self.penalty)
            self.went_out.append(self.turn)
        elif total == NINE and self.pot:
            self.sweep()
        else:
            self.tell("throws-total", self.turn, n=total)
        yield Beat(500)
        self.turn = next(seat for seat in self.still_in() if seat != self.turn)
        if len(self.still_in()) > 1:
            return self.take_turn
        self.tell("takes", self.turn, n=self.pay(POT, self.turn, self.pot))
        return self.finish(self.turn) if self.rounds == 1 else self.end_deal

    def add_up(self) -> Stage:
        seat, before = self.turn, self.totals[self.turn]
        prompt = msg("ask.more", n=before) if before else msg("ask.throw")
        if (yield Ask(seat, [THROW, STOP] if before else [THROW], prompt)) == THROW:
            (face,) = yield from self.roll(1)
            total = self.totals[seat] = before + face
            self.show(msg("plus", a=before, b=face), total, 1 if total < NINE else 2 if total == NINE else 3)
            if total < NINE:
                return self.add_up
        self.tell("stands" if self.totals[seat] <= NINE else "bust", seat, n=self.totals[seat])
        yield Beat(500)
        self.turn = self.left_of(seat)
        return self.share_pot if self.turn == self.starter else self.add_up

    def share_pot(self) -> Next:
        best = max((self.totals[seat] for seat in self.still_in()), default=0)
        self.split_pot([seat for seat in self.still_in() if self.totals[seat] == best])
        self.turn = self.left_of(self.starter)
        return self.end_deal

    def end_deal(self) -> Stage:
        yield Beat(1000)
        self.round += 1
        return self.finish() if self.round > self.rounds else self.begin

    def merits(self) -> Sequence[Any]:
        """A single deal is a knock-out, whatever the tokens."""
        if self.rounds > 1 or self.one_die:
            return super().merits()
        order = self.went_out
        return [order.index(seat) if seat in order else self.players for seat in range(self.players)]

    def needs(self) -> Msg:
        return msg("needs.one-die" if self.one_die else "needs", n=self.penalty)

    def state(self) -> Mapping[str, Any]:
        return {"pot": self.pot, "totals": self.totals}

    def scene(self, sight: Sight) -> Layout:
        layout = super().scene(sight)
        keys = [("1–8", msg("key.choose")), ("9", msg("key.best")), ("10+", msg("legend.3"))]
        return with_legend(layout, msg("aim"), keys, self.lit) if self.one_die else layout
