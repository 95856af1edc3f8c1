"""No Hearts: keep out of tricks, and throw what costs on those of others."""

from collections.abc import Sequence
from functools import partial

from compendium.games.player_rows import lay
from compendium.games.tricks.no_hearts.rules import PRIZES, ROW_ORDER, ROWS, TRICK_COST, NoHearts
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


class NoHeartsStyle(Style[NoHearts]):
    costly = 1.3
    avoids = True

    def at_stake(self, seat: int) -> float:
        return {"hearts": 0.6, "tricks": 1, "queens": 1.2, "king": 2, "rows": 3.5}[self.game.aim]

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if self.game.aim == "tricks":
            return [-TRICK_COST * tricks for tricks in outcome.tricks]
        return [-points for points in outcome.points]

    def before_play(self, situation: Situation[NoHearts]) -> Judgement:
        game, stakes = self.game, self.stakes_in(situation)
        prizes = PRIZES[len(game.out) :]

        def payoff(out: list[int], _: list[int]) -> float:
            gains = [game.gained(seat) for seat in range(game.players)]
            for seat, prize in zip(out, prizes, strict=True):
                gains[seat] += prize
            return stakes.after(gains)

        return lay(
            situation, ROW_ORDER, game.table[ROWS], "J", len(prizes), payoff, self.scale(situation.seat)
        )


judge = partial(judge_by, NoHeartsStyle)
