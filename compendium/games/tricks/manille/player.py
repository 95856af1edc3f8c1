"""Manille: names its longest suit, or no trumps with enough top cards."""

from collections.abc import Sequence
from functools import partial

from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.deal import NO_TRUMPS
from compendium.games.tricks.manille.rules import PAR, Manille
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import longest_suit, why_no_trumps, why_trumps
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.rules_of_thumb import tops
from compendium.games.tricks.player.style import Style
from compendium.message import Msg

# With so few points to go, doubling the score is not worth doing without trumps.
_NEARLY_OUT = 5


class ManilleStyle(Style[Manille]):
    costly = 2.6

    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.dealer in look.side

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        held = self.game.held(seat)

        def worth(move: str) -> float:
            return sum({"T": 1.8, "A": 1.4, "K": 1.2}.get(c[0], 1) for c in held if c[1] == SUIT_MOVES[move])

        best = max(SUIT_MOVES, key=worth)
        if tops(held, "T", "A") + nerve >= 3.9 and self.stakes(seat).needs > _NEARLY_OUT:
            return NO_TRUMPS
        if worth(best) < 3.7 and "leave" in moves:
            return "leave"
        return best

    def at_stake(self, seat: int) -> float:
        return 2 if self.game.playing and not self.game.trump else 1

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        if move in SUIT_MOVES:
            return why_trumps("hint.make", game, held, SUIT_MOVES[move])
        if move == NO_TRUMPS:
            return why_no_trumps(held, game.ranking_for(None))
        return why_trumps("hint.leave", game, held, longest_suit(held))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        taken = zip(outcome.points, outcome.tricks, strict=True)
        counts = self.by_side([points + tricks for points, tricks in taken])
        return [max(0, count - PAR[self.game.players]) * (1 if self.game.trump else 2) for count in counts]


judge = partial(judge_by, ManilleStyle)
