"""The tower trick: opposite faces add up to 7, so the top face gives the total of all the hidden ones."""

from compendium.engine import Stage
from compendium.games.dice.rules import RoundsOptions
from compendium.games.dice.rules.conjuring import WORKED_OUT, ConjuringTrick
from compendium.message import msg


class TowerTrickOptions(RoundsOptions):
    dice: int
    hints: bool


class TowerTrick(ConjuringTrick):
    """The dice are stacked as they fall, from the bottom up, behind a curtain that hides them from all."""

    options: TowerTrickOptions
    helper_looks = False

    def prepare(self) -> None:
        super().prepare()
        self.dice_count = self.options.dice

    def hidden_total(self) -> int:
        return 7 * self.dice_count - self.told

    def work(self) -> Stage:
        yield WORKED_OUT
        self.announce(self.hidden[-1])
        return self.divine

    def divine(self) -> Stage:
        answers = range(7, 43) if self.dice_count == 4 else range(1, 61)
        named = yield from self.ask_number(self.magician, answers, msg("ask.total"))
        self.tell("says", self.magician, n=named)
        yield from self.unveil(right=named == self.hidden_total())
        return self.next_trick
