"""English Pass: repeat your first total before a 7 comes, or double the pot."""

from compendium.engine import Moment, Stage
from compendium.games.dice.rules import SCORED, RoundsOptions
from compendium.games.dice.rules.purses import TokenGame
from compendium.games.dice.rules.shooting import Shooting
from compendium.message import msg

TOOK_THE_DICE = Moment("took the dice")
POINT_SET = Moment("point set")


class EnglishPassOptions(RoundsOptions):
    ante: int
    rising_ante: bool
    dice: int


class EnglishPass(TokenGame):
    options: EnglishPassOptions

    def prepare(self) -> None:
        super().prepare()
        self.dice_count = self.options.dice
        self.ante = self.options.ante
        self.shooting = Shooting(self)
        self.shooter = 0
        """Who took the dice last."""

    def begin(self) -> Stage:
        yield self.ask_to_throw(msg("ask.throw"))
        self.shooter = self.turn
        self.shooting.point = 0
        self.dice = ()
        if not self.pot.tokens:
            self.pot.ante(self.ante)
        yield TOOK_THE_DICE
        yield from self.roll(self.dice_count)
        self.shooting.judge_first_throw()
        if self.shooting.point:
            yield POINT_SET
            yield from self.shooting.throw_again()
            yield from self.shooting.throw_until_decided()
        if self.shooting.has_won:
            self.pot.give_to_thrower()
            if self.options.rising_ante:
                self.ante += 1
        else:
            self.pot.charge_thrower(self.pot.tokens)
        yield SCORED
        return self.end_turn
