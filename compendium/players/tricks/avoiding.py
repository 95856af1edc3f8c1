"""Polignac and No Hearts: keep out of tricks, and throw what costs on those of others."""

from collections.abc import Sequence

from compendium.games.tricks.no_hearts import PRIZES, ROW_ORDER, ROWS, TRICK_COST, NoHearts
from compendium.games.tricks.polignac import GENERAL, Polignac
from compendium.players import rows
from compendium.players.tricks.playout import Outcome
from compendium.players.tricks.style import Style
from compendium.search.situation import Advice, Situation


class PolignacStyle(Style[Polignac]):
    avoids = True

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if max(outcome.tricks) == self.game.trick_count and self.game.options["general"] == "rewarded":
            return [0 if tricks else -GENERAL for tricks in outcome.tricks]
        return [-points for points in outcome.points]


class NoHeartsStyle(Style[NoHearts]):
    avoids = True

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if self.game.aim == "tricks":
            return [-TRICK_COST * tricks for tricks in outcome.tricks]
        return [-points for points in outcome.points]

    def before_play(self, situation: Situation[NoHearts]) -> Advice:
        prizes = PRIZES[len(self.game.out) :]

        def payoff(out: list[int], _: list[int]) -> float:
            return prizes[out.index(situation.seat)] if situation.seat in out else 0

        return rows.lay(situation, ROW_ORDER, self.game.table[ROWS], "J", len(prizes), payoff)
