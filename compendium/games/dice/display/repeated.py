"""The table of a dice game that is played several times."""

from typing import TypeVar

from compendium.games.dice.display.illustrated import IllustratedDisplay
from compendium.games.dice.rules.repeated import RepeatedGame
from compendium.games.display.repeated import rivals_beaten, with_repetition
from compendium.layout import Layout, Sheet

R = TypeVar("R", bound=RepeatedGame, covariant=True)


class RepeatedDisplay(IllustratedDisplay[R]):
    def scene(self) -> Layout:
        return with_repetition(super().scene(), self.game.repetition)

    def account(self) -> Sheet:
        return super().account() if self.game.repetition.is_single else rivals_beaten(self.game.repetition)
