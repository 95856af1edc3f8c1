"""Polignac: keep out of tricks, and throw the jacks on those of others."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.polignac.rules import GENERAL, Polignac


class PolignacStyle(Style[Polignac]):
    costly = 0.35
    avoids = True

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if max(outcome.tricks) == self.game.trick_count and self.game.options.general == "rewarded":
            return [0 if tricks else -GENERAL for tricks in outcome.tricks]
        return [-points for points in outcome.points]


judge = partial(judge_by, PolignacStyle)
