"""Mouche: stays in when the tricks in view are worth the risk of the penalty."""

from collections.abc import Sequence
from functools import partial
from math import prod

from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.mouche.rules import Mouche
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.small_hands import chances, exchange, spare_cards
from compendium.games.tricks.player.style import Style
from compendium.message import msg
from compendium.search.judgement import Advice


class MoucheStyle(Style[Mouche]):
    # The chance that a fresh card takes a trick, times the number of players.
    _FRESH = 0.8

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        game = self.game
        if "fold" not in moves:
            return exchange(game, seat, moves)
        held, staying = game.held(seat), len(game.in_play(0))
        if len({card[1] for card in held}) == 1:
            return Advice("keep", msg("hint.mouche"))
        spare = spare_cards(game, seat)[: len(game.table[STOCK])]
        odds = chances(game, seat, held, staying - 1) | dict.fromkeys(spare, self._FRESH / staying)
        nerve += self.stakes(seat).boldness()
        risk = prod(1 - chance for chance in odds.values())
        if (sum(odds.values()) - 0.3 + 1.2 * nerve) * game.share < risk * game.penalty:
            return Advice("fold", msg("hint.fold"))
        return Advice("exchange", msg("hint.exchange")) if spare else Advice("keep", msg("hint.stay"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        return [
            (game.share * (tricks - game.taken(seat)) if tricks else -game.penalty)
            if seat in self.sides
            else 0
            for seat, tricks in enumerate(outcome.tricks)
        ]


advise = partial(advise_by, MoucheStyle)
