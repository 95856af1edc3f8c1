"""Imperial: nothing to decide but the cards, and counters to count."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.imperial.rules import Imperial
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style


class ImperialStyle(Style[Imperial]):
    gains_are_points = False

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """In counters."""
        return [honours + max(0, tricks - 6) for honours, tricks in zip(*outcome[:2], strict=True)]


advise = partial(advise_by, ImperialStyle)
