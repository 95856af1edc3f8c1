"""Bridge Belote: Belote's judgement, with two more contracts and doubling."""

from collections.abc import Sequence
from functools import partial

from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.belote.count import TRUMP_RANKS
from compendium.games.tricks.belote.player import ENOUGH, HALF_THE_POINTS, BeloteStyle
from compendium.games.tricks.belote_bridge.rules import ALL_TRUMPS, CONTRACTS, BridgeBelote
from compendium.games.tricks.deal import NO_TRUMPS
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import longest_suit, why_no_trumps, why_trumps
from compendium.games.tricks.player.rules_of_thumb import tops
from compendium.games.tricks.ranking import Ranking
from compendium.message import Msg, msg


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

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        return self._doubling(seat, moves) or super().call(seat, moves, nerve)

    def at_stake(self, seat: int) -> float:
        """During the auction, that of a middling contract."""
        game = self.game
        return game.multiplier * game.doubling * game.card_factor() if game.playing else 4

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        if move == "pass" and game.maker in game.team(seat) and game.maker != seat:
            return msg("hint.partner-has-bid", who=game.maker)
        if "double" in move and self.stakes(seat).rival_needs <= self._least_scores(move == "redouble")[1]:
            return msg("hint.nothing-to-lose", n=int(self.stakes(seat).rival_needs))
        contract = game.contract if "double" in move else move
        if contract in (NO_TRUMPS, ALL_TRUMPS):
            return why_no_trumps(held, Ranking(TRUMP_RANKS if contract == ALL_TRUMPS else game.ranks))
        if "double" in move:
            return why_trumps("hint.double", game, held, SUIT_MOVES[contract])
        if move == "pass" and game.contract:
            return why_trumps("hint.pass", game, held, longest_suit(held))
        return super().why_called(seat, move)

    def _least_scores(self, is_maker: bool) -> tuple[int, int]:
        """What winning the deal brings this side at least, and what it brings the other."""
        least = HALF_THE_POINTS * self.game.multiplier * self.game.doubling
        return (least, 2 * least) if is_maker else (2 * least, least)

    def _doubling(self, seat: int, moves: Sequence[str]) -> str | None:
        """Doubling multiplies only the winners' score, so it gives nothing to a side that goes out anyway."""
        if "double" not in moves and "redouble" not in moves:
            return None
        game, stakes = self.game, self.stakes(seat)
        ours, theirs = self._least_scores("redouble" in moves)
        if stakes.needs <= ours:
            return None
        if stakes.rival_needs <= theirs:
            return "double" if "double" in moves else "redouble"
        if "double" in moves and self.strength(game.held(seat), game.contract) >= ENOUGH[4]:
            return "double"
        return None


judge = partial(judge_by, BridgeBeloteStyle)
