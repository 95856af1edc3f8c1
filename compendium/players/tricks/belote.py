"""The Belotes and Manille: a contract is judged by its top cards and its length."""

from collections.abc import Sequence
from functools import cached_property

from compendium.games.tricks.belote import Belote
from compendium.games.tricks.belote_bridge import BridgeBelote
from compendium.games.tricks.belote_count import (
    ALL_TRUMPS,
    CAPOT,
    CONTRACTS,
    LAST_TRICK,
    NO_TRUMPS,
    Count,
    settle,
)
from compendium.games.tricks.deal import SUIT_MOVES
from compendium.games.tricks.manille import PAR, Manille
from compendium.message import msg
from compendium.players.tricks.outlook import Outlook
from compendium.players.tricks.playout import Outcome
from compendium.players.tricks.stakes import Stakes
from compendium.players.tricks.style import Style
from compendium.search.situation import Advice

_TRUMP_WORTH = {"J": 4.0, "9": 2.7, "A": 1.8, "T": 1.4}
_ENOUGH = {2: 6.2, 3: 6.6, 4: 7.0}
_HALF_THE_POINTS = 81
# With so few points to go in Manille, doubling the score is not worth doing without trumps.
_NEARLY_OUT = 5


def _tops(cards: Sequence[str], first: str, second: str) -> float:
    """Top cards, and second cards, which are worth more under their own top card."""
    seconds = (card for card in cards if card[0] == second)
    return sum(card[0] == first for card in cards) + sum(
        0.7 if first + c[1] in cards else 0.25 for c in seconds
    )


def strength(cards: Sequence[str], contract: str) -> float:
    if contract in (NO_TRUMPS, ALL_TRUMPS):
        return 2.3 * _tops(cards, *("AT" if contract == NO_TRUMPS else "J9"))
    suit = SUIT_MOVES.get(contract, contract)
    trumps, plain = (
        [card[0] for card in cards if card[1] == suit],
        [card for card in cards if card[1] != suit],
    )
    return (
        sum(_TRUMP_WORTH.get(rank, 1.2) for rank in trumps)
        + ({"K", "Q"} <= set(trumps))
        + 1.3 * _tops(plain, "A", "T")
    )


def _doubling(game: BridgeBelote, seat: int, moves: Sequence[str], stakes: Stakes) -> Advice | None:
    """Doubling multiplies only the winners' score, so it gives nothing to a side that goes out anyway."""
    if "double" not in moves and "redouble" not in moves:
        return None
    least = _HALF_THE_POINTS * game.multiplier * game.doubling
    ours, theirs = (least, 2 * least) if "redouble" in moves else (2 * least, least)
    if stakes.needs <= ours:
        return None
    if stakes.rival_needs <= theirs:
        return Advice("double" if "double" in moves else "redouble", msg("hint.nothing-to-lose"))
    if "double" in moves and strength(game.held(seat), game.contract) >= _ENOUGH[4]:
        return Advice("double", msg("hint.double"))
    return None


class BeloteStyle(Style[Belote]):
    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.maker in look.side

    def _margins(self, seat: int, moves: Sequence[str]) -> dict[str, float]:
        """How far the hand is above what each contract on offer needs."""
        game, held = self.game, self.game.held(seat)
        cards = [*held, game.turned] if game.players == 4 and game.turned else held
        # In Bridge Belote the higher contracts multiply the score, which is worth a little more risk.
        enough = (
            _ENOUGH[game.players] + 2.5 * (game.maker in game.team(seat)) - isinstance(game, BridgeBelote)
        )
        calls = [move for move in moves if move in (*CONTRACTS, game.accept)]
        return {move: strength(cards, move if move in CONTRACTS else game.offered) - enough for move in calls}

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        game, margins = self.game, self._margins(seat, moves)
        if isinstance(game, BridgeBelote) and (doubling := _doubling(game, seat, moves, self.stakes(seat))):
            return doubling
        nerve += self.stakes(seat).boldness(_HALF_THE_POINTS)
        best = max(margins, key=margins.__getitem__, default=None)
        if best and margins[best] + 1.5 * nerve >= 0:
            return Advice(best, msg("hint.best-suit"))
        return Advice("pass", msg("hint.too-few-trumps"))

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        margins = self._margins(seat, moves)
        if self.game.maker is not None or max(margins.values()) > 2:
            return ()
        return ["pass", *(move for move in margins if margins[move] > -2)]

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
        times = 2 if isinstance(game, BridgeBelote) and game.contract == NO_TRUMPS else 1
        counts = [
            Count(
                times * (int(points[team[0]]) + LAST_TRICK * (outcome.last in team)),
                CAPOT * (tricks[team[0]] == game.trick_count),
                so_far.declared,
                so_far.belotes,
            )
            for team, so_far in zip(teams, self._so_far, strict=True)
        ]
        return settle(counts, game.maker % len(teams), *game.factors()).scores * len(teams[0])


class ManilleStyle(Style[Manille]):
    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.dealer in look.side

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        held = self.game.held(seat)

        def worth(move: str) -> float:
            return sum({"T": 1.8, "A": 1.4, "K": 1.2}.get(c[0], 1) for c in held if c[1] == SUIT_MOVES[move])

        best = max(SUIT_MOVES, key=worth)
        if _tops(held, "T", "A") + nerve >= 3.9 and self.stakes(seat).needs > _NEARLY_OUT:
            return Advice(NO_TRUMPS, msg("hint.no-trumps"))
        if worth(best) < 3.7 and "leave" in moves:
            return Advice("leave", msg("hint.leave"))
        return Advice(best, msg("hint.longest-suit"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        counts = self.by_side([points + tricks for points, tricks in zip(*outcome[:2], strict=True)])
        return [max(0, count - PAR[self.game.players]) * (1 if self.game.trump else 2) for count in counts]
