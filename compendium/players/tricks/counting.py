"""Whist and Imperial: nothing to decide but the cards, and tricks and honours to count."""

from collections.abc import Sequence

from compendium.games.tricks.imperial import Imperial
from compendium.games.tricks.whist import BOOK, HONOUR_POINTS, Whist
from compendium.players.tricks.playout import Outcome
from compendium.players.tricks.style import Style

# Enough to count the honours by, and too little for a playout to spend them as if they were points.
_HONOUR = 1 / 64


class WhistStyle(Style[Whist]):
    def worth(self, card: str) -> float:
        return _HONOUR * (self.game.options["honours"] == "won" and card in self.game.ranking.trumps[:4])

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """Tricks are scored first, and honours only if those have not won the match."""
        game = self.game
        odd = [max(0, tricks - BOOK) for tricks in self.by_side(outcome.tricks)]
        if any(total + points >= game.target for total, points in zip(game.totals, odd, strict=True)):
            return odd
        return [
            points + HONOUR_POINTS.get(round(honours / _HONOUR), 0)
            for points, honours in zip(odd, self.by_side(outcome.points), strict=True)
        ]


class ImperialStyle(Style[Imperial]):
    gains_are_points = False

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """In counters."""
        return [honours + max(0, tricks - 6) for honours, tricks in zip(*outcome[:2], strict=True)]
