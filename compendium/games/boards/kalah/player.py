"""Kalah: a search for the fuller store, in which a further move costs no depth."""

from collections.abc import Sequence

from compendium.games.boards.kalah.rules import PITS, SIDES, STORES, Kalah, Position, facing, sow
from compendium.games.boards.player.filling import Player
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED
from compendium.search.judgement import Judgement
from compendium.search.lookahead import decided
from compendium.search.situation import Situation

_ON_OWN_SIDE = 0.25
"""What a seed in one's own pits is worth, against one in the store."""


class KalahPlayer(Player[Kalah, Position]):
    oversights, blur = 0.2, 0.7
    steady_blur, sharp_positions = 0.3, 30_000
    spread = 10

    def moves(self, position: Position) -> Sequence[int]:
        """Those that end in the store first, and then the nearest to it."""
        bowls, first = position.bowls, SIDES[position.mover][0]
        again, others = [], []
        for move in range(PITS - 1, -1, -1):
            if (seeds := bowls[first + move]) == PITS - move:
                again.append(move)
            elif seeds:
                others.append(move)
        return again + others

    def after(self, position: Position, move: int) -> Position:
        return self.game.after(position, move)

    def worth(self, position: Position) -> float:
        bowls, sign = position.bowls, -1 if position.mover else 1
        lead, near, far = bowls[PITS] - bowls[-1], sum(bowls[:PITS]), sum(bowls[PITS + 1 : -1])
        if not near:
            return decided(sign * lead)
        # A given position may hold any number of seeds.
        return max(-DECIDED, min(DECIDED, sign * (lead + _ON_OWN_SIDE * (near - far))))

    def _gain(self, position: Position, move: int) -> int:
        own = STORES[position.mover]
        return self.after(position, move).bowls[own] - position.bowls[own]

    def _capture(self, position: Position, move: int) -> int:
        bowls = list(position.bowls)
        last = sow(bowls, position.mover, move)
        return 1 + bowls[facing(last)] if self.game.captures(bowls, position.mover, last) else 0

    def _best_capture(self, bowls: tuple[int, ...], seat: int) -> int:
        position = Position(bowls, seat)
        return max((self._capture(position, move) for move in self.moves(position)), default=0)

    def first_look(self, move: int, careless: bool) -> float:
        """It likes what it gets at once, and is slow to count ahead to the reply."""
        if careless:
            return 0
        after = self.after(self.root, move)
        if after.mover == self.root.mover:
            return self._gain(self.root, move) + 1
        return self._gain(self.root, move) - self._best_capture(after.bowls, after.mover) / 2

    def reason(self, move: int, value: float) -> Msg:
        root, after = self.root, self.after(self.root, move)
        mover, rival = root.mover, 1 - root.mover
        if not self.moves(after):
            own, other = (after.bowls[STORES[seat]] for seat in (mover, rival))
            return msg("hint.ends", own=own, other=other)
        if after.mover == mover:
            return msg("hint.again")
        if taken := self._capture(root, move):
            return msg("hint.takes", n=taken)
        at_risk, still = (self._best_capture(position.bowls, rival) for position in (root, after))
        if still < at_risk:
            return msg("hint.saves", n=at_risk)
        if (threat := self._best_capture(after.bowls, mover)) > 1:
            return msg("hint.threatens", n=threat)
        if abs(value) > DECIDED:
            return msg("hint.wins-by" if value > 0 else "hint.loses-by", n=round(abs(value)) - DECIDED)
        if still:
            return msg("hint.concedes", n=still)
        stored = self._gain(root, move)
        return msg("hint.stores", n=stored) if stored else msg("hint.keeps")


def judge(situation: Situation[Kalah]) -> Judgement:
    return KalahPlayer(situation).judgement()
