"""Bridge Belote: Belote's judgement, with two more contracts and doubling."""

from collections.abc import Sequence
from functools import partial

from compendium.games.tricks.belote.player import ENOUGH, HALF_THE_POINTS, BeloteStyle
from compendium.games.tricks.belote_bridge.rules import ALL_TRUMPS, CONTRACTS, BridgeBelote
from compendium.games.tricks.deal import NO_TRUMPS
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.rules_of_thumb import tops
from compendium.message import msg
from compendium.search.judgement import Advice


class BridgeBeloteStyle(BeloteStyle):
    game: BridgeBelote
    contracts = tuple(CONTRACTS)

    def strength(self, cards: Sequence[str], contract: str) -> float:
        if contract == NO_TRUMPS:
            return 2.3 * tops(cards, "A", "T")
        if contract == ALL_TRUMPS:
            return 2.3 * tops(cards, "J", "9")
        return super().strength(cards, contract)

    def enough(self, seat: int) -> float:
        """The higher contracts multiply the score, which is worth a little more risk."""
        return super().enough(seat) - 1

    def times(self) -> int:
        return 2 if self.game.contract == NO_TRUMPS else 1

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        return self._doubling(seat, moves) or super().call(seat, moves, nerve)

    def _doubling(self, seat: int, moves: Sequence[str]) -> Advice | None:
        """Doubling multiplies only the winners' score, so it gives nothing to a side that goes out anyway."""
        if "double" not in moves and "redouble" not in moves:
            return None
        game, stakes = self.game, self.stakes(seat)
        least = HALF_THE_POINTS * game.multiplier * game.doubling
        ours, theirs = (least, 2 * least) if "redouble" in moves else (2 * least, least)
        if stakes.needs <= ours:
            return None
        if stakes.rival_needs <= theirs:
            return Advice("double" if "double" in moves else "redouble", msg("hint.nothing-to-lose"))
        if "double" in moves and self.strength(game.held(seat), game.contract) >= ENOUGH[4]:
            return Advice("double", msg("hint.double"))
        return None


advise = partial(advise_by, BridgeBeloteStyle)
