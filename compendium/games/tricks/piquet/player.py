"""Piquet: keeps its longest suit, its high cards and the makings of sets."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.holdings import RISING, sequences
from compendium.games.tricks.piquet.rules import Piquet
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.message import msg
from compendium.search.situation import Advice

_WORTH_KEEPING = 7.5


class PiquetStyle(Style[Piquet]):
    gains_are_points = False

    def _worths(self, seat: int) -> dict[str, float]:
        held = self.game.held(seat)
        ranks, suits = "".join(held)[::2], "".join(held)[1::2]
        longest = max(suits, key=suits.count)
        in_runs = {card: len(run) for run in sequences(held) for card in run}

        def worth(card: str) -> float:
            alike = ranks.count(card[0]) if card[0] in "TJQKA" else 0
            bonus = {3: 3, 4: 9}.get(alike, 0) + max(0, in_runs.get(card, 0) - 2) ** 2
            return RISING.index(card[0]) * 1.2 + (6 if card[1] == longest else 0) + bonus

        return {card: worth(card) for card in held}

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        worths = self._worths(seat)
        worst = min(worths, key=worths.__getitem__)
        if worths[worst] + 2 * abs(nerve) < _WORTH_KEEPING:
            return Advice(worst, msg("hint.adds-least"))
        return Advice("done", msg("hint.keep-rest"))

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        """The last card of the exchange is the one in doubt."""
        worths, exchange = self._worths(seat), self.game.exchange
        worst = sorted(worths, key=worths.__getitem__)
        assert exchange
        last = exchange.most - exchange.count == 1 or worths[worst[0]] >= _WORTH_KEEPING
        return [*worst[:2], "done"] if last else ()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """Among four a trick scores two. Otherwise it brings a lead, and a point more if another led it."""
        tricks = [int(count) for count in self.by_side(outcome.tricks)]
        teams = 2 if len(tricks) == 4 else len(tricks)
        return [
            (2 if teams != len(tricks) else 1.3) * count
            + self.game.for_the_cards(count, [tricks[s] for s in range(teams) if s != seat % teams])[0]
            for seat, count in enumerate(tricks)
        ]


advise = partial(advise_by, PiquetStyle)
