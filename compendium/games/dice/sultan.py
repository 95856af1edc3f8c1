"""Sultan: whoever throws a 6 rules, and orders the number that the others must throw."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import Ask, Beat, Stage
from compendium.games.dice.pictured import stills
from compendium.games.dice.purses import TokenGame
from compendium.message import Msg, msg


class Sultan(TokenGame):
    figure = "throne"
    legend = ((6,), (4,), (2,))
    pictures = stills(legend, "throw, throw, order 4, throw, throw", tile_top=50, dice=[3, 6, 4, 2])

    def prepare(self) -> None:
        super().prepare()
        self.sultan: int | None = None
        self.order = 0

    def begin(self) -> Stage:
        (face,) = yield from self.throw(1, msg("ask.throw"))
        self.show(msg("new-sultan" if face == 6 else "nothing"), lit=int(face == 6))
        if face == 6:
            # The rounds begin on the first sultan's left, and so has this one, all but its last turn.
            self.starter, self.round = self.left_of(self.turn), 0
            return self.crown
        self.tell("throws", self.turn, dice=self.dice)
        yield Beat(350)
        self.turn = self.left_of(self.turn)
        return self.begin

    def crown(self) -> Stage:
        seat = self.sultan = self.turn
        self.order = 0
        self.tell("crowned", seat)
        if self.round < self.rounds or self.left_of(seat) != self.starter:
            if self.options["order"] == "thrown":
                (self.order,) = yield from self.throw(1, msg("ask.throw-order"))
            else:
                self.order = int((yield Ask(seat, [f"order {n}" for n in range(1, 7)], msg("ask.order")))[-1])
            self.tell("orders", seat, n=self.order)
        return self.next_subject

    def next_subject(self) -> Stage:
        yield Beat(450)
        self.pass_turn()
        if self.turn == self.sultan:
            self.pass_turn()
        return self.finish() if self.round > self.rounds else self.obey

    def obey(self) -> Stage:
        seat = self.turn
        (face,) = yield from self.throw(1, msg("ask.throw"))
        if face == self.order:
            self.show(msg("reward"), paid := self.pay(self.sultan, seat, face), 2)
        else:
            self.show(msg("tribute"), paid := self.pay(seat, self.sultan, 1), 3)
        self.tell("rewarded" if face == self.order else "pays-tribute", seat, face=face, n=paid)
        if face == 6:
            yield Beat(400)
        return self.crown if face == 6 else self.next_subject

    def needs(self) -> Msg:
        if self.sultan is None:
            return msg("needs.six")
        return msg("needs", face=self.order) if self.order else msg("needs.order")

    def state(self) -> Mapping[str, Any]:
        return {"sultan": self.sultan, "order": self.order, "scroll": msg("scroll")}
