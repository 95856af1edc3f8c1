"""Thirteen: a throw pays its distance from 12 into the pot; 12 takes the pot, and 13 is free."""

from compendium.engine import Stage
from compendium.games.dice.rules import RoundsOptions
from compendium.games.dice.rules.purses import ANTED, TokenGame
from compendium.message import msg

ANTE = 5


class Thirteen(TokenGame):
    options: RoundsOptions
    dice_count = 3

    def begin(self) -> Stage:
        yield self.ask_to_throw(msg("ask.throw"))
        if not self.pot.tokens:
            self.pot.ante(ANTE)
            yield ANTED
        total = yield from self.roll_total(3)
        if total == 12:
            self.pot.give_to_thrower()
        elif total == 13:
            self.tell("free", self.turn)
        else:
            self.pot.charge_thrower(abs(total - 12))
        return self.end_turn
