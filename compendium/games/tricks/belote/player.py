"""Belote: a trump suit is judged by its top cards and its length."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import ClassVar

from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.belote.count import CAPOT, LAST_TRICK, Count, settle
from compendium.games.tricks.belote.rules import Belote
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import why_turned
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.rules_of_thumb import tops
from compendium.games.tricks.player.style import Style
from compendium.message import Msg

_TRUMP_WORTH = {"J": 4.0, "9": 2.7, "A": 1.8, "T": 1.4}
ENOUGH = {2: 6.2, 3: 6.6, 4: 7.0}
HALF_THE_POINTS = 81


class BeloteStyle(Style[Belote]):
    costly = 22
    contracts: ClassVar[Sequence[str]] = tuple(SUIT_MOVES)

    def at_stake(self, seat: int) -> float:
        return 1 if self.game.players == 4 else 0.75

    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.maker in look.side

    def strength(self, cards: Sequence[str], contract: str) -> float:
        suit = SUIT_MOVES.get(contract, contract)
        trumps = [card[0] for card in cards if card[1] == suit]
        plain = [card for card in cards if card[1] != suit]
        belote = 1 if {"K", "Q"} <= set(trumps) else 0
        return sum(_TRUMP_WORTH.get(rank, 1.2) for rank in trumps) + belote + 1.3 * tops(plain, "A", "T")

    def enough(self, seat: int) -> float:
        """The strength that a contract needs, and more to take it from one's own side."""
        return ENOUGH[self.game.players] + (2.5 if self.game.maker in self.game.team(seat) else 0)

    def _margins(self, seat: int, moves: Sequence[str]) -> dict[str, float]:
        """How far the hand is above what each contract on offer needs."""
        game, held = self.game, self.game.held(seat)
        cards = [*held, game.turned] if game.players == 4 and game.turned else held
        contracts = {game.accept: game.offered} | {name: name for name in self.contracts}
        calls = [move for move in moves if move in contracts]
        return {move: self.strength(cards, contracts[move]) - self.enough(seat) for move in calls}

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        margins = self._margins(seat, moves)
        nerve += self.stakes(seat).boldness(HALF_THE_POINTS)
        best = max(margins, key=margins.__getitem__, default=None)
        if best and margins[best] + 1.5 * nerve >= 0:
            return best
        return "pass"

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        margins = self._margins(seat, moves)
        if self.game.maker is not None or max(margins.values()) > 2:
            return ()
        return ["pass", *(move for move in margins if margins[move] > -2)]

    def why_called(self, seat: int, move: str) -> Msg:
        return why_turned(self.game, seat, move)

    @cached_property
    def _so_far(self) -> list[Count]:
        return self.game.counts()

    @cached_property
    def _teams(self) -> list[tuple[int, ...]]:
        return self.game.teams()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game, teams = self.game, self._teams
        assert game.maker is not None
        points, tricks = self.by_side(outcome.points), self.by_side(outcome.tricks)
        times = game.card_factor()
        counts = [
            Count(
                times * (int(points[team[0]]) + (LAST_TRICK if outcome.last in team else 0)),
                CAPOT if tricks[team[0]] == game.trick_count else 0,
                so_far.declared,
                so_far.belotes,
            )
            for team, so_far in zip(teams, self._so_far, strict=True)
        ]
        return settle(counts, game.maker % len(teams), *game.factors()).scores * len(teams[0])


judge = partial(judge_by, BeloteStyle)
