"""Runs any game: stages, luck, secrets and records. It knows no game, and nothing of how one looks."""

from compendium.engine.game import Game, name_of_move, read_position
from compendium.engine.options import Options
from compendium.engine.requests import (
    ANY_MOVE,
    THROW,
    Ask,
    InPublic,
    Moment,
    Next,
    Shuffle,
    Stage,
    Step,
    Throw,
    Typed,
)
from compendium.engine.result import Result
from compendium.engine.table import EVERYONE, HIDDEN, NOBODY, hand

__all__ = [
    "ANY_MOVE", "EVERYONE", "HIDDEN", "NOBODY", "THROW", "Ask", "Game", "InPublic", "Moment", "Next",
    "Options", "Result", "Shuffle", "Stage", "Step", "Throw", "Typed", "hand", "name_of_move",
    "read_position",
]  # fmt: skip
