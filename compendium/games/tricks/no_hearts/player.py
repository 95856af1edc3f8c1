"""No Hearts: keep out of tricks, and throw what costs on those of others."""

from collections.abc import Sequence
from functools import partial

from compendium.games.player_rows import lay
from compendium.games.tricks.no_hearts.rules import PRIZES, ROW_ORDER, ROWS, TRICK_COST, NoHearts
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


class NoHeartsStyle(Style[NoHearts]):
    avoids = True

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if self.game.aim == "tricks":
            return [-TRICK_COST * tricks for tricks in outcome.tricks]
        return [-points for points in outcome.points]

    def before_play(self, situation: Situation[NoHearts]) -> Advice:
        game, stakes = self.game, self.stakes(situation.seat)
        prizes = PRIZES[len(game.out) :]

        def payoff(out: list[int], _: list[int]) -> float:
            gains = [game.gained(seat) for seat in range(game.players)]
            for seat, prize in zip(out, prizes, strict=True):
                gains[seat] += prize
            return stakes.after(gains)

        return lay(situation, ROW_ORDER, game.table[ROWS], "J", len(prizes), payoff)


advise = partial(advise_by, NoHeartsStyle)
