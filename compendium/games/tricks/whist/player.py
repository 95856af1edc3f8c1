"""Whist: nothing to decide but the cards, and tricks and honours to count."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.deal import TURN_UP
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.whist.rules import BOOK, HONOUR_POINTS, Whist

# Enough to count the honours by, and too little for a playout to spend them as if they were points.
_HONOUR = 1 / 64


class WhistStyle(Style[Whist]):
    costly = 0.65

    def worth(self, card: str) -> float:
        return _HONOUR if self.game.options.honours == "won" and card in self.game.ranking.trumps[:4] else 0

    def coming(self) -> Sequence[str]:
        """The dealer takes the turn-up after the first lead."""
        return self.game.table[TURN_UP]

    def known_hands(self, seat: int) -> list[list[str]]:
        hands = super().known_hands(seat)
        hands[self.game.dealer] += self.coming()
        return hands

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


judge = partial(judge_by, WhistStyle)
