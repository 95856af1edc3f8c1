"""Imperial: nothing to decide but the cards, and counters to count."""

from collections.abc import Sequence
from functools import cached_property, partial

from compendium.games.tricks.imperial.rules import RACK, Imperial
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style


def _for_tricks(tricks: int) -> int:
    return 2 * RACK if tricks == 12 else max(0, tricks - 6)


class ImperialStyle(Style[Imperial]):
    costly = 0.7
    gains_are_points = False

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """In counters."""
        taken = zip(outcome.points, outcome.tricks, strict=True)
        return [honours + _for_tricks(tricks) for honours, tricks in taken]

    def _needs(self, seat: int) -> int:
        """The counters that win the match."""
        return RACK * (self.game.target - self.game.totals[seat]) - self.game.counters[seat]

    @cached_property
    def _needs_in_all(self) -> list[int]:
        """With the honours already taken, which an outcome includes."""
        return [self._needs(seat) + self.game.points(self.game.captured(seat)) for seat in (0, 1)]

    def match_winners(self, outcome: Outcome) -> Sequence[int]:
        """Honours count as they are taken, and tricks only when the deal is over."""
        needs, seats = self._needs_in_all, (0, 1)
        by_honours = [seat for seat in seats if outcome.points[seat] >= needs[seat]]
        return by_honours or [seat for seat in seats if self.gains(outcome)[seat] >= needs[seat]]

    def winning_the_match(self, look: Outlook) -> Sequence[str]:
        needs = self._needs(look.seat)
        enough = [card for card in look.cards if self.game.points([*look.trick, card]) >= needs]
        if look.trick:
            return [card for card in enough if look.ranking.beats(card, look.best)]
        return [card for card in enough if look.is_top(card)]


judge = partial(judge_by, ImperialStyle)
