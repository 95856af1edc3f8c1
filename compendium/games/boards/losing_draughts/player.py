"""The computer's side of Losing Draughts."""

from functools import partial

from compendium.games.boards.draughts.moves import DraughtsRules
from compendium.games.boards.draughts.player import JumpingEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE
from compendium.games.boards.player.study import Study, passed
from compendium.games.boards.positions import Position
from compendium.message import Msg, msg


class LosingEvaluation(JumpingEvaluation[DraughtsRules]):
    """Pieces are a burden. Games are decided by long forced lines, which are cheap to follow."""

    sharp_positions = 14_000
    oversights, spread = 0.32, 1500

    def standing(self, square: int) -> dict[str, int]:
        grid = self.rules.grid
        rank = grid.rank(square)
        return {"w": -PIECE - 3 * rank, "b": PIECE + 3 * (grid.size - 1 - rank), "W": -PIECE, "B": PIECE}

    def lead(self, position: Position) -> int:
        return self.placed(position)

    def reason(self, study: Study) -> Msg:
        if fed := min((len(reply.takes) for reply in study.replies), default=0):
            return msg("hint.feeds", n=fed)
        if study.move.takes:
            return msg(
                "hint.must-take", n=len(study.move.takes), left=self.rules.pieces(study.after, 1 - study.seat)
            )
        again = passed(study.after)
        offers = sum(bool(self.rules.captures(self.rules.after(again, move))) for move in study.follow_ups)
        if offers:
            return msg("hint.prepares-offer", n=offers)
        return msg("hint.to-lose", n=self.rules.pieces(study.after, study.seat))


judge = partial(judge_by, LosingEvaluation)
