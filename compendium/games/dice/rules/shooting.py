"""Shooting, as in Craps: a first throw that decides nothing is the point, to be repeated before a 7."""

from typing import Literal

from compendium.engine import Step
from compendium.games.dice.rules import ROLLED, DiceGame

NATURALS = (7, 11)
CRAPS = (2, 3, 12)
Verdict = Literal["won", "lost", "point set", "throw again"]


class Shooting:
    def __init__(self, game: DiceGame) -> None:
        self.game = game
        self.point = 0
        self.verdict: Verdict | None = None
        """On the latest throw."""

    @property
    def has_won(self) -> bool:
        return self.verdict == "won"

    def judge_first_throw(self) -> None:
        """With three dice only a 7 wins, and nothing loses."""
        total = sum(self.game.dice)
        with_two_dice = len(self.game.dice) == 2
        if total == 7 or (with_two_dice and total in NATURALS):
            self.verdict = "won"
        elif with_two_dice and total in CRAPS:
            self.verdict = "lost"
        else:
            self.verdict = "point set"
            self.point = total
            self.game.tell("has-point", self.game.turn, n=total)

    def throw_again(self) -> Step[int]:
        total = yield from self.game.roll_total(self.game.dice_count)
        if total == self.point:
            self.verdict = "won"
        elif total == 7:
            self.verdict = "lost"
        else:
            self.verdict = "throw again"
        return total

    def throw_until_decided(self) -> Step[None]:
        while self.verdict == "throw again":
            yield ROLLED
            yield from self.throw_again()
