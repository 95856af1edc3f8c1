"""Triomphe: the stake follows the tricks that the hand promises."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import exp
from typing import ClassVar

from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import likely_tricks
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.triomphe.rules import NEEDED, Triomphe
from compendium.message import Msg, msg

# Before the stake is settled, a deal counts as one played for this.
_WHILE_STAKING = 4


class TriompheStyle(Style[Triomphe]):
    costly = 0.25
    verdicts: ClassVar[Mapping[str, str]] = {
        "match": "hint.low",
        "stake 1": "hint.low",
        "stake 2": "hint.raise",
        "stake 5": "hint.raise",
    }
    # The tricks that a hand must promise, for each stake.
    _WORTH = (("stake 5", 3.0), ("stake 2", 2.6))
    # The promise at which three tricks are taken half the time, and how fast the odds grow with it.
    _EVEN_CHANCE, _SURENESS = 2.5, 2.5

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        tricks = likely_tricks(self.game, seat) + 0.7 * nerve
        if self.stakes(seat).is_last_deal:
            return max(moves, key=lambda move: self._prospect(seat, move, tricks))
        for move, needed in self._WORTH:
            if move in moves and tricks >= needed:
                return move
        return moves[0]

    def _prospect(self, seat: int, move: str, tricks: float) -> float:
        """What the call is worth for the match, if nobody raises it."""
        game, stakes = self.game, self.stakes(seat)
        chance = 1 / (1 + exp(self._SURENESS * (self._EVEN_CHANCE - tricks)))
        if move == "match":
            assert game.maker is not None
            taker, stake, chance = game.maker, game.stake, (1 - chance) * (0.5 if game.stake == 1 else 0.8)
        else:
            taker, stake = seat, int(move.split()[1])
        made, failed = (stakes.after(self._payments(taker, each)) for each in (stake, -stake))
        return chance * made + (1 - chance) * failed

    def _payments(self, taker: int, each: int) -> list[int]:
        return [
            each * (self.game.players - 1) if seat == taker else -each for seat in range(self.game.players)
        ]

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if self.game.stake <= 1 else ()

    def leaning(self, holder: int | None, card: str) -> float:
        return super().leaning(holder, card) if self.game.stake > 1 else 1

    def at_stake(self, seat: int) -> float:
        if not self.game.playing:
            return _WHILE_STAKING
        return self.game.stake * (self.game.players - 1 if seat == self.game.maker else 1)

    def why_called(self, seat: int, move: str) -> Msg:
        stakes = self.stakes(seat)
        if stakes.is_last_deal and stakes.margin < 0 and move not in ("match", "stake 1"):
            return msg("hint.last-stake", n=int(-stakes.margin))
        return super().why_called(seat, move)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        assert game.maker is not None
        return self._payments(game.maker, game.stake if outcome.tricks[game.maker] >= NEEDED else -game.stake)


judge = partial(judge_by, TriompheStyle)
