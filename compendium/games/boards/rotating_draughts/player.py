"""Rotating Draughts: one square is as good as another, so only the count matters."""

from functools import partial

from compendium.games.boards.draughts.player import DraughtsEvaluation
from compendium.games.boards.player import advise_by
from compendium.games.boards.player.evaluation import PIECE


class RotatingEvaluation(DraughtsEvaluation):
    oversights = 0.09

    def _white(self, square: int) -> tuple[int, int]:
        return PIECE, PIECE


advise = partial(advise_by, RotatingEvaluation)
