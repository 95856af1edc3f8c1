"""Rams: stays in with a hand that is likely to take a trick."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import chances, exchange
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.rams.rules import RAMS, Rams
from compendium.message import msg
from compendium.search.judgement import Advice


class RamsStakes(Stakes):
    """The scores count down, and the first to reach nothing wins."""

    def _to_go(self, seat: int) -> float:
        return self._game.totals[seat]

    def _ends_match(self, totals: Sequence[float]) -> bool:
        return max(totals) >= 0 or super()._ends_match(totals)


class RamsStyle(Style[Rams]):
    def stakes(self, seat: int) -> Stakes:
        return RamsStakes(self.game, seat)

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        game = self.game
        if "take" in moves:
            return Advice("take", msg("hint.take"))
        if "keep" not in moves:
            return exchange(game, seat, moves)
        rivals = len(game.in_play(0)) - 1
        odds = sorted(chances(game, seat, game.held(seat), rivals).values())
        if seat == game.dealer and game.turned:
            odds[0] = chances(game, seat, [game.turned, *game.held(seat)[:4]], rivals)[game.turned]
        if sum(odds) + 0.6 * (abs(nerve) + self.stakes(seat).boldness(1)) >= 1.45 or max(odds) > 0.85:
            return Advice("keep", msg("hint.stay"))
        # An unseen hand is a fair gamble only against few.
        if "swap" in moves and (rivals <= 2 or "fold" not in moves):
            return Advice("swap", msg("hint.swap"))
        if "fold" in moves:
            return Advice("fold", msg("hint.fold"))
        return Advice("keep", msg("hint.only-move"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [
            (tricks - self.game.taken(seat) if tricks else -RAMS) if seat in self.sides else 0
            for seat, tricks in enumerate(outcome.tricks)
        ]


advise = partial(advise_by, RamsStyle)
