"""The computer's side of Losing Draughts."""

from functools import partial

from compendium.games.boards.draughts.moves import DraughtsRules
from compendium.games.boards.draughts.player import JumpingEvaluation
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE
from compendium.games.boards.positions import Move, Position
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

    def reason(self, position: Position, move: Move, gain: int) -> Msg:
        if self.exposes(position, move):
            return msg("hint.feeds")
        return msg("hint.best-take" if move.takes else "hint.offers-nothing")


judge = partial(judge_by, LosingEvaluation)
