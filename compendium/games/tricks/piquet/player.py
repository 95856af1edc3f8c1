"""Piquet: keeps its longest suit, its high cards and the makings of sets."""

from collections.abc import Sequence
from functools import cached_property, partial

from compendium.games.tricks.holdings import RISING, sequences
from compendium.games.tricks.piquet.rules import Piquet
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.message import Msg, msg

_WORTH_KEEPING = 7.5


class PiquetStyle(Style[Piquet]):
    costly = 4

    def _worths(self, seat: int) -> dict[str, float]:
        held = self.game.held(seat)
        ranks, suits = [card[0] for card in held], [card[1] for card in held]
        longest = max(suits, key=suits.count)
        in_runs = {card: len(run) for run in sequences(held) for card in run}

        def worth(card: str) -> float:
            alike = ranks.count(card[0]) if card[0] in "TJQKA" else 0
            bonus = {3: 3, 4: 9}.get(alike, 0) + max(0, in_runs.get(card, 0) - 2) ** 2
            return RISING.index(card[0]) * 1.2 + (6 if card[1] == longest else 0) + bonus

        return {card: worth(card) for card in held}

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        worths = self._worths(seat)
        worst = min(worths, key=worths.__getitem__)
        if worths[worst] + 2 * abs(nerve) < _WORTH_KEEPING:
            return worst
        return "done"

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        """The last card of the exchange is the one in doubt."""
        worths, exchange = self._worths(seat), self.game.exchange
        worst = sorted(worths, key=worths.__getitem__)
        assert exchange
        last = exchange.most - exchange.count == 1 or worths[worst[0]] >= _WORTH_KEEPING
        return [*worst[:2], "done"] if last else ()

    def why_called(self, seat: int, move: str) -> Msg:
        suits = [card[1] for card in self.game.held(seat)]
        longest = max(suits, key=suits.count)
        if move == "done":
            return msg("hint.keep-long", suit=longest, n=suits.count(longest))
        if suits.count(move[1]) < suits.count(longest):
            return msg("hint.not-in-long", suit=longest, n=suits.count(longest))
        return super().why_called(seat, move)

    @cached_property
    def _taken(self) -> dict[tuple[int, ...], int]:
        return {team: self.game.taken(*team) for team in self.game.teams()}

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """Among four a trick scores two. Otherwise it brings a lead, and a point more if another led it."""
        game, tricks = self.game, [int(count) for count in self.by_side(outcome.tricks)]
        per_trick = 2 if game.players == 4 else 1.3
        gains = []
        for seat, count in enumerate(tricks):
            team = game.team(seat)
            others = [tricks[other[0]] for other in self._taken if other != team]
            in_play = game.in_tricks[team] + per_trick * (count - self._taken[team])
            gains.append(in_play + game.for_the_cards(count, others)[0])
        return gains


judge = partial(judge_by, PiquetStyle)
