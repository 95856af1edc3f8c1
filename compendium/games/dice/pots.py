"""Games in which every throw pays into a pot, until one throw takes it."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import THROW, Ask, Beat, Next, Stage
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.purses import POT, TokenGame
from compendium.message import msg


class PotGame(TokenGame):
    def prepare(self) -> None:
        super().prepare()
        self.swept = False

    def settle(self, price: int) -> None:
        self.tell("pays-in", self.turn, total=sum(self.dice), n=self.pay(self.turn, POT, price))

    def sweep(self) -> None:
        self.swept = True
        self.tell("takes-pot", self.turn, total=sum(self.dice), n=self.pay(POT, self.turn, self.pot))

    def state(self) -> Mapping[str, Any]:
        return {"pot": self.pot, "swept": self.swept}


class LongLiveEleven(PotGame):
    figure, count, pot_at = "bunting", 2, STAGE.at(0.5, 0.55)
    rounds_skip_seats = True
    legend = ((3, 4), (5, 6), (6, 6))
    pictures = stills(legend, 7, tile_top=50, dice=[3, 4, 1, 2, 2, 2, 6, 6, 1, 4, 2, 3, 4, 4])

    def begin(self) -> Next:
        self.swept = False
        self.ante(3)
        return self.take_turn

    def take_turn(self) -> Stage:
        total = sum((yield from self.throw(2, msg("ask.throw"))))
        self.show_total({11: 2, 12: 3}.get(total, 1))
        if total == 11:
            self.sweep()
        else:
            self.settle(11 - total if total < 11 else 12 if self.options["twelve"] == "pays-12" else self.pot)
        yield Beat(1300 if self.swept else 450)
        if self.swept and self.round == self.rounds:
            return self.finish()
        self.turn, self.round = self.left_of(self.turn), self.round + self.swept
        return self.begin if self.swept else self.take_turn


class Thirteen(PotGame):
    figure, count, pot_at = "price_list", 3, STAGE.at(0.5, 0.7)
    legend = ((1, 2, 6), (4, 4, 4), (6, 6, 1))
    pictures = stills(legend, 4, tile_top=0, dice=[1, 2, 6, 6, 6, 5, 2, 2, 3, 6, 6, 1])

    def begin(self) -> Stage:
        yield Ask(self.turn, [THROW], msg("ask.throw"))
        self.swept = False
        if not self.pot:
            self.ante(5)
            yield Beat(200)
        total = sum((yield from self.roll(3)))
        self.show_total({12: 2, 13: 3}.get(total, 1))
        if total == 12:
            self.sweep()
        elif total == 13:
            self.tell("free", self.turn)
        else:
            self.settle(abs(total - 12))
        return self.end_turn
