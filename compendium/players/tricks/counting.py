"""Whist and Imperial: nothing to decide but the cards, and tricks and honours to count."""

from collections.abc import Sequence

from compendium.games.tricks.imperial import Imperial
from compendium.games.tricks.whist import Whist
from compendium.players.tricks.playout import Outcome
from compendium.players.tricks.style import Style


class WhistStyle(Style[Whist]):
    def gains(self, outcome: Outcome) -> Sequence[float]:
        return self.by_side(outcome.tricks)


class ImperialStyle(Style[Imperial]):
    def gains(self, outcome: Outcome) -> Sequence[float]:
        """In counters."""
        return [honours + max(0, tricks - 6) for honours, tricks in zip(*outcome[:2], strict=True)]
