"""Rams: stays in with a hand that is likely to take a trick."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import chances, exchange, why_first_trick
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.rams.rules import RAMS, Rams
from compendium.message import Msg, msg


class RamsStakes(Stakes):
    """The scores count down, and the first to reach nothing wins."""

    def _to_go(self, seat: int) -> float:
        return self._game.totals[seat]

    def _ends_match(self, totals: Sequence[float]) -> bool:
        return max(totals) >= 0 or super()._ends_match(totals)


class RamsStyle(Style[Rams]):
    costly = 0.6
    verdicts: ClassVar[Mapping[str, str]] = {
        "keep": "hint.stay",
        "swap": "hint.swap",
        "fold": "hint.fold",
        "leave": "hint.keep-rest",
    }

    def stakes(self, seat: int) -> Stakes:
        return RamsStakes(self.game, seat)

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        game = self.game
        if "take" in moves:
            return "take"
        if "keep" not in moves:
            return exchange(game, seat, moves)
        rivals = len(game.in_play(0)) - 1
        odds = sorted(chances(game, seat, game.held(seat), rivals).values())
        if seat == game.dealer and game.turned:
            odds[0] = chances(game, seat, [game.turned, *game.held(seat)[:4]], rivals)[game.turned]
        if sum(odds) + 0.6 * (abs(nerve) + self.stakes(seat).boldness(1)) >= 1.45 or max(odds) > 0.85:
            return "keep"
        # An unseen hand is a fair gamble only against few.
        if "swap" in moves and (rivals <= 2 or "fold" not in moves):
            return "swap"
        if "fold" in moves:
            return "fold"
        return "keep"

    def why_played(self, look: Outlook, card: str) -> Msg:
        return why_first_trick(look, card) or super().why_played(look, card)

    def why_called(self, seat: int, move: str) -> Msg:
        return msg("hint.take", card=self.game.turned) if move == "take" else super().why_called(seat, move)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [
            (tricks - self.game.taken(seat) if tricks else -RAMS) if seat in self.sides else 0
            for seat, tricks in enumerate(outcome.tricks)
        ]


judge = partial(judge_by, RamsStyle)
