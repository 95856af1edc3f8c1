"""Long Live Eleven: every throw pays into the pot, until an 11 takes it."""

from typing import Literal

from compendium.engine import Next, Stage
from compendium.games.dice.rules import ROUND_ENDED, TURN_ENDED, RoundsOptions
from compendium.games.dice.rules.purses import TokenGame

ANTE = 3
ELEVEN = 11


class LongLiveElevenOptions(RoundsOptions):
    twelve: Literal["doubles-pot", "pays-12"]


class LongLiveEleven(TokenGame):
    options: LongLiveElevenOptions
    dice_count = 2
    rounds_skip_seats = True

    def prepare(self) -> None:
        super().prepare()
        self.pot_taken = False

    def begin(self) -> Next:
        self.pot_taken = False
        self.pot.ante(ANTE)
        return self.take_turn

    def take_turn(self) -> Stage:
        total = yield from self.throw_total(2)
        if total == ELEVEN:
            return self.take_pot
        self.pot.charge_thrower(self.price(total))
        yield TURN_ENDED
        self.turn = self.left_of(self.turn)
        return self.take_turn

    def price(self, total: int) -> int:
        if total < ELEVEN:
            return ELEVEN - total
        return 12 if self.options.twelve == "pays-12" else self.pot.tokens

    def take_pot(self) -> Stage:
        self.pot.give_to_thrower()
        self.pot_taken = True
        yield ROUND_ENDED
        if self.round == self.rounds:
            return self.finish()
        self.round += 1
        self.turn = self.left_of(self.turn)
        return self.begin
