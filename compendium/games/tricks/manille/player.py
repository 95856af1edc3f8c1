"""Manille: names its longest suit, or no trumps with enough top cards."""

from collections.abc import Sequence
from functools import partial

from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.deal import NO_TRUMPS
from compendium.games.tricks.manille.rules import PAR, Manille
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.rules_of_thumb import tops
from compendium.games.tricks.player.style import Style
from compendium.message import msg
from compendium.search.judgement import Advice

# With so few points to go in Manille, doubling the score is not worth doing without trumps.
_NEARLY_OUT = 5


class ManilleStyle(Style[Manille]):
    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.dealer in look.side

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        held = self.game.held(seat)

        def worth(move: str) -> float:
            return sum({"T": 1.8, "A": 1.4, "K": 1.2}.get(c[0], 1) for c in held if c[1] == SUIT_MOVES[move])

        best = max(SUIT_MOVES, key=worth)
        if tops(held, "T", "A") + nerve >= 3.9 and self.stakes(seat).needs > _NEARLY_OUT:
            return Advice(NO_TRUMPS, msg("hint.no-trumps"))
        if worth(best) < 3.7 and "leave" in moves:
            return Advice("leave", msg("hint.leave"))
        return Advice(best, msg("hint.longest-suit"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        counts = self.by_side([points + tricks for points, tricks in zip(*outcome[:2], strict=True)])
        return [max(0, count - PAR[self.game.players]) * (1 if self.game.trump else 2) for count in counts]


advise = partial(advise_by, ManilleStyle)
