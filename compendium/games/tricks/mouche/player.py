"""Mouche: stays in when the tricks in view are worth the risk of the penalty."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import prod
from typing import ClassVar

from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.mouche.rules import Mouche
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import chances, exchange, spare_cards, why_first_trick
from compendium.games.tricks.player.style import Style
from compendium.message import Msg, msg


class MoucheStyle(Style[Mouche]):
    costly = 0.6
    verdicts: ClassVar[Mapping[str, str]] = {
        "keep": "hint.stay",
        "exchange": "hint.exchange",
        "fold": "hint.fold",
    }
    # The chance that a fresh card takes a trick, times the number of players.
    _FRESH = 0.8

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        game = self.game
        if "fold" not in moves:
            return exchange(game, seat, moves)
        held, staying = game.held(seat), len(game.in_play(0))
        if len({card[1] for card in held}) == 1:
            return "keep"
        spare = spare_cards(game, seat)[: len(game.table[STOCK])]
        odds = chances(game, seat, held, staying - 1) | dict.fromkeys(spare, self._FRESH / staying)
        nerve += self.stakes(seat).boldness()
        risk = prod(1 - chance for chance in odds.values())
        if (sum(odds.values()) - 0.3 + 1.2 * nerve) * game.share < risk * game.penalty:
            return "fold"
        return "exchange" if spare else "keep"

    def at_stake(self, seat: int) -> float:
        return self.game.share

    def why_played(self, look: Outlook, card: str) -> Msg:
        return why_first_trick(look, card) or super().why_played(look, card)

    def why_called(self, seat: int, move: str) -> Msg:
        if move == "keep" and len({card[1] for card in self.game.held(seat)}) == 1:
            return msg("hint.mouche")
        return super().why_called(seat, move)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        return [
            (game.share * (tricks - game.taken(seat)) if tricks else -game.penalty)
            if seat in self.sides
            else 0
            for seat, tricks in enumerate(outcome.tricks)
        ]


judge = partial(judge_by, MoucheStyle)
