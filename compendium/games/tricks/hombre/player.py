"""Hombre: stands, exchanges or passes by the tricks that the hand promises."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from compendium.games.tricks.hombre.rules import Hombre
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import chances, exchange
from compendium.games.tricks.player.style import Style


class HombreStyle(Style[Hombre]):
    costly = 0.3
    verdicts: ClassVar[Mapping[str, str]] = {
        "stand": "hint.stand",
        "exchange": "hint.exchange",
        "pass": "hint.weak",
    }
    _TO_STAND, _TO_EXCHANGE = 3.7, 2.45

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        if "stand" not in moves:
            return exchange(self.game, seat, moves)
        odds = sorted(chances(self.game, seat, self.game.held(seat), 2).values())
        nerve += self.stakes(seat).boldness(2)
        if sum(odds) + 0.7 * nerve >= self._TO_STAND:
            return "stand"
        if sum(odds[-4:]) + 0.4 * nerve >= self._TO_EXCHANGE:
            return "exchange"
        return "pass"

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if "stand" in moves else ()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        hombre, tricks = self.game.maker, outcome.tricks
        assert hombre is not None
        gains = [2 if seat != hombre and taken >= tricks[hombre] else 0 for seat, taken in enumerate(tricks)]
        if not any(gains):
            gains[hombre] = 4 if self.game.stood else 2
        return gains


judge = partial(judge_by, HombreStyle)
