"""Écarté: plays a good hand as it is, and proposes to exchange a weak one."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from compendium.games.tricks.ecarte.rules import Ecarte
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import exchange, likely_tricks, spare_cards
from compendium.games.tricks.player.style import Style


class EcarteStyle(Style[Ecarte]):
    costly = 0.25
    verdicts: ClassVar[Mapping[str, str]] = {
        "play": "hint.good-hand",
        "refuse": "hint.good-hand",
        "propose": "hint.weak-hand",
        "accept": "hint.weak-hand",
    }
    _GOOD_HAND = 3.05

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        if "play" not in moves and "refuse" not in moves:
            return exchange(self.game, seat, moves)
        if not self.game.exchanged:
            # Losing without an exchange costs 2 instead of 1.
            nerve += self.stakes(seat).boldness(1)
        if likely_tricks(self.game, seat) + nerve >= self._GOOD_HAND or not spare_cards(self.game, seat):
            return "play" if "play" in moves else "refuse"
        return "propose" if "play" in moves else "accept"

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if "play" in moves or "refuse" in moves else ()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [self._points(seat, tricks) for seat, tricks in enumerate(outcome.tricks)]

    def _points(self, seat: int, tricks: int) -> int:
        if tricks < 3:
            return 0
        return 2 if tricks == 5 or self.game.maker == 1 - seat else 1


judge = partial(judge_by, EcarteStyle)
